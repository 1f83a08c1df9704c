package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** Collectives among the neighbours in a topology, in Open MPI's spelling. */
abstract sealed class OpenMpiNeighbors extends OpenMpiReductions permits MpiJavaPointToPoint {
  OpenMpiNeighbors(@Nullable Communicator communicator) {
    super(communicator);
  }

  public void neighborAllGather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Parts into = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    run(() -> neighborhood().allGather(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public Request iNeighborAllGather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Parts into = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    return start(() -> neighborhood().allGather(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public void neighborAllGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype) {
    Parts into = Parts.varying(recvbuf, recvcount, displs, recvtype);
    run(() -> neighborhood().allGather(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public Request iNeighborAllGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype) {
    Parts into = Parts.varying(recvbuf, recvcount, displs, recvtype);
    return start(() -> neighborhood().allGather(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public void neighborAllToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Parts into = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    run(() -> neighborhood().allToAll(Parts.equal(Items.of(sendbuf, sendcount, sendtype)), into));
  }

  public Request iNeighborAllToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Parts into = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    return start(
        () -> neighborhood().allToAll(Parts.equal(Items.of(sendbuf, sendcount, sendtype)), into));
  }

  public void neighborAllToAllv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    Parts into = Parts.varying(recvbuf, recvcount, rdispls, recvtype);
    run(() -> neighborhood().allToAll(Parts.varying(sendbuf, sendcount, sdispls, sendtype), into));
  }

  public Request iNeighborAllToAllv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    Parts into = Parts.varying(recvbuf, recvcount, rdispls, recvtype);
    return start(
        () -> neighborhood().allToAll(Parts.varying(sendbuf, sendcount, sdispls, sendtype), into));
  }

  Neighborhood neighborhood() {
    throw new MPIException(MPI.ERR_TOPOLOGY, "the communicator has no topology");
  }
}

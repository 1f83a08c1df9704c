package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** Broadcast, gather and scatter in Open MPI's spelling. The shorter forms work in place. */
abstract sealed class OpenMpiRooted extends OpenMpiPointToPoint permits OpenMpiAllToAll {
  private static final Parts ROOTLESS =
      _ -> {
        throw new MPIException(MPI.ERR_ROOT, "the root must use a form that takes displacements");
      };

  OpenMpiRooted(@Nullable Communicator communicator) {
    super(communicator);
  }

  public void bcast(@Nullable Object buf, int count, Datatype type, int root) {
    run(() -> distributions().broadcast(Items.of(buf, count, type), root));
  }

  public Request iBcast(@Nullable Object buf, int count, Datatype type, int root) {
    return start(() -> distributions().broadcast(Items.of(buf, count, type), root));
  }

  public void gather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    run(() -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), all, root));
  }

  public Request iGather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.equal(Items.of(recvbuf, recvcount, recvtype));
    return start(() -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), all, root));
  }

  public void gather(@Nullable Object buf, int count, Datatype type, int root) {
    Items own = Items.of(buf, count, type);
    run(() -> distributions().gatherInPlace(own, Parts.equal(own), root));
  }

  public Request iGather(@Nullable Object buf, int count, Datatype type, int root) {
    Items own = Items.of(buf, count, type);
    return start(() -> distributions().gatherInPlace(own, Parts.equal(own), root));
  }

  public void gatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype,
      int root) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    run(() -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), all, root));
  }

  public Request iGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype,
      int root) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    return start(() -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), all, root));
  }

  public void gatherv(
      @Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype, int root) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    run(() -> distributions().gatherInPlace(none(recvtype), all, root));
  }

  public Request iGatherv(
      @Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype, int root) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    return start(() -> distributions().gatherInPlace(none(recvtype), all, root));
  }

  public void gatherv(@Nullable Object sendbuf, int sendcount, Datatype sendtype, int root) {
    run(() -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), ROOTLESS, root));
  }

  public Request iGatherv(@Nullable Object sendbuf, int sendcount, Datatype sendtype, int root) {
    return start(
        () -> distributions().gather(Items.of(sendbuf, sendcount, sendtype), ROOTLESS, root));
  }

  public void scatter(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.equal(Items.of(sendbuf, sendcount, sendtype));
    run(() -> distributions().scatter(all, Items.of(recvbuf, recvcount, recvtype), root));
  }

  public Request iScatter(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.equal(Items.of(sendbuf, sendcount, sendtype));
    return start(() -> distributions().scatter(all, Items.of(recvbuf, recvcount, recvtype), root));
  }

  public void scatter(@Nullable Object buf, int count, Datatype type, int root) {
    Items own = Items.of(buf, count, type);
    run(() -> distributions().scatterInPlace(Parts.equal(own), own, root));
  }

  public Request iScatter(@Nullable Object buf, int count, Datatype type, int root) {
    Items own = Items.of(buf, count, type);
    return start(() -> distributions().scatterInPlace(Parts.equal(own), own, root));
  }

  public void scatterv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] displs,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.varying(sendbuf, sendcount, displs, sendtype);
    run(() -> distributions().scatter(all, Items.of(recvbuf, recvcount, recvtype), root));
  }

  public Request iScatterv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] displs,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    Parts all = Parts.varying(sendbuf, sendcount, displs, sendtype);
    return start(() -> distributions().scatter(all, Items.of(recvbuf, recvcount, recvtype), root));
  }

  public void scatterv(
      @Nullable Object sendbuf, int[] sendcount, int[] displs, Datatype sendtype, int root) {
    Parts all = Parts.varying(sendbuf, sendcount, displs, sendtype);
    run(() -> distributions().scatterInPlace(all, none(sendtype), root));
  }

  public Request iScatterv(
      @Nullable Object sendbuf, int[] sendcount, int[] displs, Datatype sendtype, int root) {
    Parts all = Parts.varying(sendbuf, sendcount, displs, sendtype);
    return start(() -> distributions().scatterInPlace(all, none(sendtype), root));
  }

  public void scatterv(@Nullable Object recvbuf, int recvcount, Datatype recvtype, int root) {
    run(() -> distributions().scatter(ROOTLESS, Items.of(recvbuf, recvcount, recvtype), root));
  }

  public Request iScatterv(@Nullable Object recvbuf, int recvcount, Datatype recvtype, int root) {
    return start(
        () -> distributions().scatter(ROOTLESS, Items.of(recvbuf, recvcount, recvtype), root));
  }

  private static Items none(Datatype type) {
    return Items.of(null, 0, type);
  }
}

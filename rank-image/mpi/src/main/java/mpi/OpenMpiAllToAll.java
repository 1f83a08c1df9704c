package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** Collectives with no root, in Open MPI's spelling. The shorter forms work in place. */
abstract sealed class OpenMpiAllToAll extends OpenMpiRooted permits OpenMpiReductions {
  OpenMpiAllToAll(@Nullable Communicator communicator) {
    super(communicator);
  }

  public void barrier() {
    run(() -> distributions().barrier());
  }

  public Request iBarrier() {
    return start(() -> distributions().barrier());
  }

  public void allGather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Items first = Items.of(recvbuf, recvcount, recvtype);
    run(() -> distributions().allGather(Items.of(sendbuf, sendcount, sendtype), first));
  }

  public Request iAllGather(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Items first = Items.of(recvbuf, recvcount, recvtype);
    return start(() -> distributions().allGather(Items.of(sendbuf, sendcount, sendtype), first));
  }

  public void allGather(@Nullable Object buf, int count, Datatype type) {
    run(() -> distributions().allGatherInPlace(Items.of(buf, count, type)));
  }

  public Request iAllGather(@Nullable Object buf, int count, Datatype type) {
    return start(() -> distributions().allGatherInPlace(Items.of(buf, count, type)));
  }

  public void allGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    run(() -> distributions().allGather(Items.of(sendbuf, sendcount, sendtype), all));
  }

  public Request iAllGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype) {
    Parts all = Parts.varying(recvbuf, recvcount, displs, recvtype);
    return start(() -> distributions().allGather(Items.of(sendbuf, sendcount, sendtype), all));
  }

  public void allGatherv(@Nullable Object buf, int[] count, int[] displs, Datatype type) {
    run(() -> distributions().allGatherInPlace(Parts.varying(buf, count, displs, type)));
  }

  public Request iAllGatherv(@Nullable Object buf, int[] count, int[] displs, Datatype type) {
    return start(() -> distributions().allGatherInPlace(Parts.varying(buf, count, displs, type)));
  }

  public void allToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Items into = Items.of(recvbuf, recvcount, recvtype);
    run(() -> distributions().allToAll(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public Request iAllToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    Items into = Items.of(recvbuf, recvcount, recvtype);
    return start(() -> distributions().allToAll(Items.of(sendbuf, sendcount, sendtype), into));
  }

  public void allToAllv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    Parts into = Parts.varying(recvbuf, recvcount, rdispls, recvtype);
    run(() -> distributions().allToAll(Parts.varying(sendbuf, sendcount, sdispls, sendtype), into));
  }

  public Request iAllToAllv(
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
        () -> distributions().allToAll(Parts.varying(sendbuf, sendcount, sdispls, sendtype), into));
  }

  public void allToAllw(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype[] sendtypes,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype[] recvtypes) {
    Parts into = Parts.typed(recvbuf, recvcount, rdispls, recvtypes);
    run(() -> distributions().allToAll(Parts.typed(sendbuf, sendcount, sdispls, sendtypes), into));
  }

  public Request iAllToAllw(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype[] sendtypes,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype[] recvtypes) {
    Parts into = Parts.typed(recvbuf, recvcount, rdispls, recvtypes);
    return start(
        () -> distributions().allToAll(Parts.typed(sendbuf, sendcount, sdispls, sendtypes), into));
  }
}

package mpi;

import static mpi.Exchange.only;

import dev.lull.Communicator;
import java.util.List;

/** The collectives that move data without combining it, for both spellings. */
record Distributions(Communicator comm) {
  Collective barrier() {
    return new Exchange(List.of(), List.of(), (_, _) -> comm.barrier(), (_, _) -> comm.ibarrier());
  }

  Collective broadcast(Items items, int root) {
    boolean gives = isRoot(root);
    return new Exchange(
        gives ? List.of(items) : List.of(),
        gives ? List.of() : List.of(items),
        (out, in) -> comm.broadcast(only(gives ? out : in), root),
        (out, in) -> comm.ibroadcast(only(gives ? out : in), root));
  }

  Collective gather(Items own, Parts all, int root) {
    return new Exchange(
        List.of(own),
        atRoot(all, root),
        (out, in) -> comm.gatherv(only(out), in, root),
        (out, in) -> comm.igatherv(only(out), in, root));
  }

  /** The root's own part is in place, and the other ranks give {@code own}. */
  Collective gatherInPlace(Items own, Parts all, int root) {
    return gather(isRoot(root) ? ownPart(all) : own, all, root);
  }

  Collective scatter(Parts all, Items own, int root) {
    return new Exchange(
        atRoot(all, root),
        List.of(own),
        (out, in) -> comm.scatterv(out, only(in), root),
        (out, in) -> comm.iscatterv(out, only(in), root));
  }

  /** The root's own part stays in place, and the other ranks receive in {@code own}. */
  Collective scatterInPlace(Parts all, Items own, int root) {
    return scatter(all, isRoot(root) ? ownPart(all) : own, root);
  }

  /** Equal parts, for which the runtime has a quicker algorithm. */
  Collective allGather(Items own, Items first) {
    if (own.areObjects()) {
      return allGather(own, Parts.equal(first));
    }
    return new Exchange(
        List.of(own),
        List.of(first.times(comm.size())),
        (out, in) -> comm.allgather(only(out), only(in)),
        (out, in) -> comm.iallgather(only(out), only(in)));
  }

  Collective allGather(Items own, Parts all) {
    return new Exchange(
        List.of(own),
        all.among(comm.size()),
        (out, in) -> comm.allgatherv(only(out), in),
        (out, in) -> comm.iallgatherv(only(out), in));
  }

  Collective allGatherInPlace(Items first) {
    return allGather(first.part((long) comm.rank() * first.count(), first.count()), first);
  }

  Collective allGatherInPlace(Parts all) {
    return allGather(ownPart(all), all);
  }

  /** Equal parts, which the runtime checks for overlap. */
  Collective allToAll(Items firstOut, Items firstIn) {
    if (firstOut.areObjects()) {
      return allToAll(Parts.equal(firstOut), Parts.equal(firstIn));
    }
    return new Exchange(
        List.of(firstOut.times(comm.size())),
        List.of(firstIn.times(comm.size())),
        (out, in) -> comm.alltoall(only(out), only(in)),
        (out, in) -> comm.ialltoall(only(out), only(in)));
  }

  Collective allToAll(Parts outgoing, Parts incoming) {
    return new Exchange(
        outgoing.among(comm.size()),
        incoming.among(comm.size()),
        comm::alltoallv,
        comm::ialltoallv);
  }

  boolean isRoot(int root) {
    return Transfers.checkRank(MPI.ERR_ROOT, "root", root, comm.size()) == comm.rank();
  }

  private List<Items> atRoot(Parts all, int root) {
    return isRoot(root) ? all.among(comm.size()) : List.of();
  }

  private Items ownPart(Parts all) {
    return all.among(comm.size()).get(comm.rank());
  }
}

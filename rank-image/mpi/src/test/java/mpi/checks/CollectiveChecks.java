package mpi.checks;

import static mpi.MPI.INT;
import static org.assertj.core.api.Assertions.assertThat;

import mpi.Datatype;
import mpi.MPI;
import mpi.Request;

/** Each collective runs in all its forms against one expected value. The root is rank 2. */
final class CollectiveChecks extends Checks {
  private static final int ROOT = 2;
  private static final int[] COUNTS = {1, 0, 2, 1};
  private static final int[] PLACES = {4, 0, 1, 0};

  private final int[] own = {10 + rank, 20 + rank};
  private final int count = COUNTS[rank];

  public void broadcastCopiesTheRootsData() {
    expect(
        own,
        ints(12, 22),
        data -> world.bcast(data, 2, INT, ROOT),
        data -> world.iBcast(data, 2, INT, ROOT).waitFor());
    expect(own, ints(10 + rank, 22), data -> world.Bcast(data, 1, 1, INT, ROOT));
  }

  public void gatherOrdersPartsByRank() {
    int[] all = range(10, RANKS);
    expect(
        new int[4],
        rank == ROOT ? all : new int[4],
        into -> world.gather(own, 1, INT, into, 1, INT, ROOT),
        into -> world.iGather(own, 1, INT, into, 1, INT, ROOT).waitFor(),
        into -> world.Gather(own, 0, 1, INT, into, 0, 1, rank == ROOT ? INT : null, ROOT));
    expect(
        rank == ROOT ? ints(0, 0, 12, 0) : own,
        rank == ROOT ? all : own,
        data -> world.gather(data, 1, INT, ROOT),
        data -> world.iGather(data, 1, INT, ROOT).waitFor());
  }

  public void gathervLeavesGapsAlone() {
    int[] all = {13, 12, 22, 0, 10};
    expect(
        new int[5],
        rank == ROOT ? all : new int[5],
        into -> world.gatherv(own, count, INT, into, COUNTS, PLACES, INT, ROOT),
        into -> world.iGatherv(own, count, INT, into, COUNTS, PLACES, INT, ROOT).waitFor(),
        into ->
            world.Gatherv(
                own, 0, count, INT, into, 0, rank == ROOT ? COUNTS : null, PLACES, INT, ROOT));
    if (rank == ROOT) {
      expect(
          ints(0, 12, 22, 0, 0),
          all,
          data -> world.gatherv(data, COUNTS, PLACES, INT, ROOT),
          data -> world.iGatherv(data, COUNTS, PLACES, INT, ROOT).waitFor());
    } else {
      world.gatherv(own, count, INT, ROOT);
      world.iGatherv(own, count, INT, ROOT).waitFor();
    }
  }

  public void scatterGivesEachRankItsPart() {
    int[] all = rank == ROOT ? range(10, 5) : null;
    expect(
        new int[1],
        ints(10 + rank),
        into -> world.scatter(all, 1, INT, into, 1, INT, ROOT),
        into -> world.iScatter(all, 1, INT, into, 1, INT, ROOT).waitFor());
    expect(
        new int[2],
        ints(0, 11 + rank),
        into -> world.Scatter(all, 1, 1, INT, into, 1, 1, INT, ROOT));
    expect(
        rank == ROOT ? all : new int[1],
        rank == ROOT ? all : ints(10 + rank),
        data -> world.scatter(data, 1, INT, ROOT),
        data -> world.iScatter(data, 1, INT, ROOT).waitFor());
  }

  public void scattervFollowsItsDisplacements() {
    int[] all = range(10, 5);
    int[] part = range(10 + PLACES[rank], count);
    expect(
        new int[count],
        part,
        into -> world.scatterv(all, COUNTS, PLACES, INT, into, count, INT, ROOT),
        into -> world.iScatterv(all, COUNTS, PLACES, INT, into, count, INT, ROOT).waitFor(),
        into -> world.Scatterv(all, 0, COUNTS, PLACES, INT, into, 0, count, INT, ROOT));
    if (rank == ROOT) {
      expect(
          all,
          all,
          data -> world.scatterv(data, COUNTS, PLACES, INT, ROOT),
          data -> world.iScatterv(data, COUNTS, PLACES, INT, ROOT).waitFor());
    } else {
      expect(
          new int[count],
          part,
          into -> world.scatterv(into, count, INT, ROOT),
          into -> world.iScatterv(into, count, INT, ROOT).waitFor());
    }
  }

  public void allGatherGivesEveryRankAll() {
    int[] inPlace = new int[4];
    inPlace[rank] = own[0];
    expect(
        inPlace,
        range(10, RANKS),
        into -> world.allGather(own, 1, INT, into, 1, INT),
        into -> world.iAllGather(own, 1, INT, into, 1, INT).waitFor(),
        into -> world.allGather(into, 1, INT),
        into -> world.iAllGather(into, 1, INT).waitFor(),
        into -> world.Allgather(own, 0, 1, INT, into, 0, 1, INT));
    int[] placed = new int[5];
    System.arraycopy(own, 0, placed, PLACES[rank], count);
    expect(
        placed,
        ints(13, 12, 22, 0, 10),
        into -> world.allGatherv(own, count, INT, into, COUNTS, PLACES, INT),
        into -> world.iAllGatherv(own, count, INT, into, COUNTS, PLACES, INT).waitFor(),
        into -> world.allGatherv(into, COUNTS, PLACES, INT),
        into -> world.iAllGatherv(into, COUNTS, PLACES, INT).waitFor(),
        into -> world.Allgatherv(own, 0, count, INT, into, 0, COUNTS, PLACES, INT));
  }

  public void allToAllTransposes() {
    int[] data = range(10 * rank, RANKS);
    int[] ones = {1, 1, 1, 1};
    int[] up = range(0, RANKS);
    int[] down = {3, 2, 1, 0};
    Datatype[] types = {INT, INT, INT, INT};
    expect(
        new int[4],
        ints(rank, 10 + rank, 20 + rank, 30 + rank),
        into -> world.allToAll(data, 1, INT, into, 1, INT),
        into -> world.iAllToAll(data, 1, INT, into, 1, INT).waitFor(),
        into -> world.Alltoall(data, 0, 1, INT, into, 0, 1, INT));
    expect(
        new int[4],
        ints(30 + rank, 20 + rank, 10 + rank, rank),
        into -> world.allToAllv(data, ones, up, INT, into, ones, down, INT),
        into -> world.iAllToAllv(data, ones, up, INT, into, ones, down, INT).waitFor(),
        into -> world.Alltoallv(data, 0, ones, up, INT, into, 0, ones, down, INT),
        into ->
            world.allToAllw(
                data, ones, ints(0, 4, 8, 12), types, into, ones, ints(12, 8, 4, 0), types),
        into ->
            world
                .iAllToAllw(
                    data, ones, ints(0, 4, 8, 12), types, into, ones, ints(12, 8, 4, 0), types)
                .waitFor());
  }

  public void aBarrierHoldsUntilAllHaveCome() {
    if (rank == 0) {
      Request barrier = world.iBarrier();
      assertThat(barrier.test()).isFalse();
      world.send(null, 0, INT, 1, 0);
      barrier.waitFor();
    } else {
      world.recv(null, 0, INT, rank == 1 ? 0 : MPI.PROC_NULL, 0);
      world.Barrier();
    }
  }
}

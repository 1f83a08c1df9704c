package mpi.checks;

import static mpi.MPI.INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpi.CartComm;
import mpi.Cartcomm;
import mpi.DistGraphNeighbors;
import mpi.GraphComm;
import mpi.Graphcomm;
import mpi.MPI;
import mpi.Request;

final class TopologyChecks extends Checks {
  private static final boolean[] CYLINDER = {false, true};

  public void aGridKnowsItsPlacesInOpenMpisSpelling() {
    int[] dims = new int[2];
    CartComm.createDims(RANKS, dims);
    CartComm grid = world.createCart(dims, CYLINDER, true).dup();
    assertThat(grid.getTopology()).isEqualTo(MPI.CART);
    assertThat(grid.getCoords(rank)).containsExactly(rank / 2, rank % 2);
    assertThat(grid.getRank(ints(1, -1))).isEqualTo(3);
    assertThat(grid.getTopo().getPeriod(1)).isTrue();
    assertThat(grid.shift(0, 1).getRankDest()).isEqualTo(rank < 2 ? rank + 2 : MPI.PROC_NULL);
    assertThat(grid.sub(CYLINDER).getRank()).isEqualTo(rank % 2);
    assertFails(MPI.ERR_ARG, "[2, 0] is outside", () -> grid.getRank(ints(2, 0)));
    assertFails(MPI.ERR_TOPOLOGY, "6 nodes", () -> world.createCart(ints(2, 3), CYLINDER, false));
  }

  public void aSmallerGridLeavesRanksOutInMpiJavasSpelling() {
    int[] dims = {0, 3, 0};
    Cartcomm.Dims_create(24, dims);
    assertThat(dims).containsExactly(4, 3, 2);
    Cartcomm ring = world.Create_cart(ints(1, 3), CYLINDER, false);
    assertThat(ring == null).isEqualTo(rank == 3);
    if (ring != null) {
      assertThat(ring.Get().coords).containsExactly(0, rank).isEqualTo(ring.Coords(rank));
      assertThat(ring.Shift(1, 1).rank_source)
          .isEqualTo(ring.Rank(ints(0, rank - 1)))
          .isEqualTo((rank + 2) % 3);
      assertThat(((Cartcomm) ring.clone()).Sub(CYLINDER).Get().dims).containsExactly(3);
      assertThat(ring.Map(ints(2), new boolean[1])).isEqualTo(rank < 2 ? rank : MPI.UNDEFINED);
    }
  }

  public void gridNeighboursAreToldApartOnAnAxisOfTwo() {
    CartComm grid = world.createCart(ints(2, 2), CYLINDER, false);
    int[] data = range(10 * rank, 4);
    int above = rank < 2 ? -1 : 10 * (rank - 2) + 1;
    int below = rank < 2 ? 10 * (rank + 2) : -1;
    int beside = 10 * (rank ^ 1);
    int[] ones = {1, 1, 1, 1};
    expect(
        ints(-1, -1, -1, -1),
        ints(above, below, beside + 3, beside + 2),
        into -> grid.neighborAllToAll(data, 1, INT, into, 1, INT),
        into -> Request.waitAny(new Request[] {grid.iNeighborAllToAll(data, 1, INT, into, 1, INT)}),
        into -> grid.neighborAllToAllv(data, ones, range(0, 4), INT, into, ones, range(0, 4), INT),
        into ->
            grid.iNeighborAllToAllv(data, ones, range(0, 4), INT, into, ones, range(0, 4), INT)
                .waitFor());
    assertFails(
        MPI.ERR_TOPOLOGY, "no topology", () -> world.neighborAllGather(data, 1, INT, data, 1, INT));
  }

  public void aGraphKnowsItsNeighbours() {
    int[] index = {3, 4, 5, 6};
    int[] edges = {3, 2, 1, 0, 0, 0};
    int[] neighbours = rank == 0 ? ints(3, 2, 1) : ints(0);
    GraphComm star = world.createGraph(index, edges, false);
    assertThat(star.getNeighbors(rank)).isEqualTo(neighbours);
    assertThat(star.getDims().getEdgeCount()).isEqualTo(6);
    Graphcomm same = world.Create_graph(index, edges, false);
    assertThat(same.Neighbours(rank)).isEqualTo(neighbours);
    assertThat(same.Get().index).isEqualTo(index);
    assertThat(same.Topo_test()).isEqualTo(MPI.GRAPH);
    expect(
        range(9, neighbours.length),
        neighbours,
        into -> star.neighborAllGather(ints(rank), 1, INT, into, 1, INT),
        into -> star.iNeighborAllGather(ints(rank), 1, INT, into, 1, INT).waitFor(),
        into -> star.neighborAllGatherv(ints(rank), 1, INT, into, ints(1, 1, 1), range(0, 3), INT),
        into ->
            star.iNeighborAllGatherv(ints(rank), 1, INT, into, ints(1, 1, 1), range(0, 3), INT)
                .waitFor());
  }

  public void anyRankMayNameAnEdgeOfADistributedGraph() {
    GraphComm named =
        world.createDistGraph(
            ints(previous), ints(1), ints(rank), ints(50 + rank), MPI.INFO_NULL, false);
    GraphComm adjacent =
        world.createDistGraphAdjacent(
            ints(previous), ints(50 + rank), ints(next), ints(50 + next), MPI.INFO_NULL, false);
    for (GraphComm ring : List.of(named, adjacent)) {
      DistGraphNeighbors edges = ring.getDistGraphNeighbors();
      assertThat(
              ints(
                  edges.getSource(0),
                  edges.getSourceWeight(0),
                  edges.getDestination(0),
                  edges.getDestinationWeight(0)))
          .containsExactly(previous, 50 + rank, next, 50 + next);
      assertThat(ring.getTopology()).isEqualTo(MPI.DIST_GRAPH);
      expect(
          ints(-1),
          ints(previous),
          into -> ring.neighborAllGather(ints(rank), 1, INT, into, 1, INT));
    }
  }
}

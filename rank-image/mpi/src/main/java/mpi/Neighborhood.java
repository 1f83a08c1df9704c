package mpi;

import dev.lull.Cartesian;
import dev.lull.Communicator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ranks that this one hears from and speaks to in a neighbourhood collective.
 *
 * @param transfers on a communicator of their own, where the program's receives cannot match them
 */
record Neighborhood(Transfers transfers, List<Edge> sources, List<Edge> destinations) {
  /** The tag tells apart two edges between the same ranks, as on a short periodic axis. */
  record Edge(int rank, int tag) {}

  /** All ranks call it. */
  static Neighborhood of(Cartesian grid) {
    var sources = new ArrayList<Edge>();
    var destinations = new ArrayList<Edge>();
    for (int axis = 0; axis < grid.extents().length; axis++) {
      Cartesian.Shift shift = grid.shift(axis, 1);
      int down = 2 * axis;
      int up = down + 1;
      sources.addAll(List.of(new Edge(shift.source(), up), new Edge(shift.destination(), down)));
      destinations.addAll(
          List.of(new Edge(shift.source(), down), new Edge(shift.destination(), up)));
    }
    return new Neighborhood(new Transfers(grid.duplicate()), sources, destinations);
  }

  /** All ranks call it. */
  static Neighborhood of(Communicator comm, int[] sources, int[] destinations) {
    return new Neighborhood(
        new Transfers(comm.duplicate()),
        edges(sources, comm.size()),
        edges(destinations, comm.size()));
  }

  Collective allGather(Items own, Parts incoming) {
    return allToAll(ranks -> Collections.nCopies(ranks, own), incoming);
  }

  Collective allToAll(Parts outgoing, Parts incoming) {
    List<Items> data = outgoing.among(destinations.size());
    List<Items> into = incoming.among(sources.size());
    return new Collective() {
      @Override
      public void run() {
        start().await();
      }

      @Override
      public Pending start() {
        var operations = new ArrayList<Pending>();
        for (int i = 0; i < into.size(); i++) {
          Edge edge = sources.get(i);
          operations.add(transfers.startReceive(into.get(i), edge.rank, edge.tag));
        }
        for (int i = 0; i < data.size(); i++) {
          Edge edge = destinations.get(i);
          operations.add(transfers.startSend(SendMode.STANDARD, data.get(i), edge.rank, edge.tag));
        }
        return Pending.all(operations);
      }
    };
  }

  private static List<Edge> edges(int[] ranks, int size) {
    return IntStream.of(ranks)
        .mapToObj(rank -> new Edge(Transfers.checkRank(MPI.ERR_RANK, "neighbour", rank, size), 0))
        .toList();
  }
}

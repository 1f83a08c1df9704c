package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks form a graph, in mpiJava's spelling. */
public final class Graphcomm extends GraphComm {
  Graphcomm(@Nullable Communicator communicator, Graph graph) {
    super(communicator, graph);
  }

  public GraphParms Get() {
    return mpiJava().call(() -> whole().copy());
  }

  public int[] Neighbours(int rank) {
    return mpiJava().call(() -> whole().neighbors(rank));
  }

  public int Map(int[] index, int[] edges) {
    return mpiJava().call(() -> placeAmong(index.length));
  }
}

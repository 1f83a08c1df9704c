package mpi;

import dev.lull.Communicator;
import java.util.Arrays;

/** A whole graph: getters in Open MPI's spelling, and fields in mpiJava's. */
public final class GraphParms extends Graph {
  /** For each node, where its neighbours end in {@link #edges}. */
  public final int[] index;

  public final int[] edges;

  GraphParms(int[] index, int[] edges) {
    int end = 0;
    for (int next : index) {
      if (next < end || next > edges.length) {
        throw new MPIException(
            MPI.ERR_TOPOLOGY,
            "the index " + Arrays.toString(index) + " must rise, to at most " + edges.length);
      }
      end = next;
    }
    this.index = index.clone();
    this.edges = Arrays.copyOf(edges, end);
    for (int node : this.edges) {
      Transfers.checkRank(MPI.ERR_TOPOLOGY, "neighbour", node, index.length);
    }
  }

  public int getIndexCount() {
    return index.length;
  }

  public int getIndex(int i) {
    return index[i];
  }

  public int getEdgeCount() {
    return edges.length;
  }

  public int getEdge(int i) {
    return edges[i];
  }

  GraphParms copy() {
    return new GraphParms(index, edges);
  }

  int[] neighbors(int rank) {
    Transfers.checkRank(MPI.ERR_RANK, "rank", rank, index.length);
    return Arrays.copyOfRange(edges, rank == 0 ? 0 : index[rank - 1], index[rank]);
  }

  @Override
  Neighborhood neighborhood(Communicator comm) {
    int[] neighbors = neighbors(comm.rank());
    return Neighborhood.of(comm, neighbors, neighbors);
  }
}

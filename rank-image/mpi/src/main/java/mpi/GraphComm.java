package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks form a graph, in Open MPI's spelling. */
public abstract sealed class GraphComm extends Intracomm permits Graphcomm {
  private final Graph graph;
  private final @Nullable Neighborhood neighborhood;

  GraphComm(@Nullable Communicator communicator, Graph graph) {
    super(communicator);
    this.graph = graph;
    neighborhood = communicator == null ? null : graph.neighborhood(communicator);
  }

  @Override
  public GraphComm dup() {
    return duplicate(copy -> new Graphcomm(copy, graph));
  }

  @Override
  public GraphComm dupWithInfo(Info info) {
    return (GraphComm) super.dupWithInfo(info);
  }

  @Override
  public GraphComm clone() {
    return dup();
  }

  @Override
  public int getTopology() {
    return graph instanceof GraphParms ? MPI.GRAPH : MPI.DIST_GRAPH;
  }

  public GraphParms getDims() {
    return openMpi().call(() -> whole().copy());
  }

  public int[] getNeighbors(int rank) {
    return openMpi().call(() -> whole().neighbors(rank));
  }

  public DistGraphNeighbors getDistGraphNeighbors() {
    return openMpi().call(() -> as(DistGraphNeighbors.class, "not distributed"));
  }

  public int map(int[] index, int[] edges) {
    return openMpi().call(() -> placeAmong(index.length));
  }

  @Override
  Neighborhood neighborhood() {
    return neighborhood == null || isNull() ? super.neighborhood() : neighborhood;
  }

  final GraphParms whole() {
    return as(GraphParms.class, "distributed");
  }

  private <G extends Graph> G as(Class<G> kind, String otherwise) {
    if (!kind.isInstance(graph)) {
      throw new MPIException(MPI.ERR_TOPOLOGY, "the graph is " + otherwise);
    }
    return kind.cast(graph);
  }
}

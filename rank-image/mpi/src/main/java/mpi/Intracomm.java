package mpi;

import dev.lull.Communicator;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A communicator, and the calls that make others from it. A rank that is left out gets one that
 * {@link #isNull} in Open MPI's spelling, and null in mpiJava's. Ranks are never reordered.
 */
public sealed class Intracomm extends MpiJavaCollectives permits CartComm, GraphComm {
  Intracomm(@Nullable Communicator communicator) {
    super(communicator);
  }

  static Intracomm predefined(String name) {
    var comm = new Intracomm(null);
    comm.setName(name);
    return comm;
  }

  @Override
  public Intracomm dup() {
    return duplicate(Intracomm::new);
  }

  @Override
  public Intracomm dupWithInfo(Info info) {
    Intracomm copy = dup();
    copy.setInfo(info);
    return copy;
  }

  @Override
  public Intracomm clone() {
    return dup();
  }

  public Intracomm split(int colour, int key) {
    return derive(openMpi(), () -> new Intracomm(part(colour, key)));
  }

  public Intracomm splitType(int splitType, int key, Info info) {
    return derive(
        openMpi(),
        () -> {
          if (splitType != TYPE_SHARED && splitType != MPI.UNDEFINED) {
            throw new MPIException(
                MPI.ERR_ARG, "the split type is " + splitType + ", not Comm.TYPE_SHARED");
          }
          int pod = communicator().splitByPod().group().worldRank(0);
          return new Intracomm(part(splitType == TYPE_SHARED ? pod : splitType, key));
        });
  }

  public Intracomm create(Group group) {
    return derive(openMpi(), () -> of(group));
  }

  public CartComm createCart(int[] dims, boolean[] periods, boolean reorder) {
    return derive(openMpi(), () -> grid(dims, periods));
  }

  public GraphComm createGraph(int[] index, int[] edges, boolean reorder) {
    return derive(openMpi(), () -> graph(index, edges));
  }

  public GraphComm createDistGraph(
      int[] sources, int[] degrees, int[] destinations, int[] weights, Info info, boolean reorder) {
    return distributed(
        () -> DistGraphNeighbors.collect(communicator(), sources, degrees, destinations, weights));
  }

  public GraphComm createDistGraph(
      int[] sources, int[] degrees, int[] destinations, Info info, boolean reorder) {
    return distributed(
        () -> DistGraphNeighbors.collect(communicator(), sources, degrees, destinations, null));
  }

  public GraphComm createDistGraphAdjacent(
      int[] sources,
      int[] sourceWeights,
      int[] destinations,
      int[] destWeights,
      Info info,
      boolean reorder) {
    return distributed(
        () -> new DistGraphNeighbors(sources, sourceWeights, destinations, destWeights, true));
  }

  public GraphComm createDistGraphAdjacent(
      int[] sources, int[] destinations, Info info, boolean reorder) {
    return distributed(
        () ->
            new DistGraphNeighbors(
                sources,
                new int[sources.length],
                destinations,
                new int[destinations.length],
                false));
  }

  public @Nullable Intracomm Split(int colour, int key) {
    return deriveOrNull(() -> new Intracomm(part(colour, key)));
  }

  public @Nullable Intracomm Create(Group group) {
    return deriveOrNull(() -> of(group));
  }

  public @Nullable Cartcomm Create_cart(int[] dims, boolean[] periods, boolean reorder) {
    return deriveOrNull(() -> grid(dims, periods));
  }

  public @Nullable Graphcomm Create_graph(int[] index, int[] edges, boolean reorder) {
    return deriveOrNull(() -> graph(index, edges));
  }

  final <C extends Comm> C derive(Errhandler handler, Supplier<C> maker) {
    C child = handler.call(maker);
    passHandlersTo(child);
    return child;
  }

  final <C extends Comm> C duplicate(Function<Communicator, C> maker) {
    C copy = derive(openMpi(), () -> maker.apply(communicator().duplicate()));
    attributes.copyTo(copy.attributes);
    copy.setInfo(getInfo());
    return copy;
  }

  /** This rank's number in a topology of so many nodes, or {@code MPI.UNDEFINED}. */
  final int placeAmong(long nodes) {
    if (nodes > communicator().size()) {
      throw new MPIException(
          MPI.ERR_TOPOLOGY,
          "the topology has "
              + nodes
              + " nodes, but there are "
              + communicator().size()
              + " ranks");
    }
    return communicator().rank() < nodes ? communicator().rank() : MPI.UNDEFINED;
  }

  private <C extends Comm> @Nullable C deriveOrNull(Supplier<C> maker) {
    C child = derive(mpiJava(), maker);
    return child.isNull() ? null : child;
  }

  private @Nullable Communicator part(int colour, int key) {
    Communicator part = communicator().split(colour, key);
    return colour == MPI.UNDEFINED ? null : part;
  }

  private @Nullable Communicator first(long nodes) {
    return part(placeAmong(nodes) == MPI.UNDEFINED ? MPI.UNDEFINED : 0, 0);
  }

  private Intracomm of(Group group) {
    return new Intracomm(communicator().create(group.members()).orElse(null));
  }

  private Cartcomm grid(int[] dims, boolean[] periods) {
    Communicator members = first(CartComm.nodes(dims));
    return new Cartcomm(members == null ? null : members.cartesian(dims, periods));
  }

  private Graphcomm graph(int[] index, int[] edges) {
    var graph = new GraphParms(index, edges);
    return new Graphcomm(first(index.length), graph);
  }

  private GraphComm distributed(Supplier<DistGraphNeighbors> neighbors) {
    return derive(openMpi(), () -> new Graphcomm(communicator().duplicate(), neighbors.get()));
  }
}

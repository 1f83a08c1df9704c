package mpi;

import dev.lull.Cartesian;
import dev.lull.Communicator;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks form a grid, in Open MPI's spelling. */
public abstract sealed class CartComm extends Intracomm permits Cartcomm {
  private final @Nullable Neighborhood neighborhood;

  CartComm(@Nullable Cartesian grid) {
    super(grid);
    neighborhood = grid == null ? null : Neighborhood.of(grid);
  }

  /** Replaces each 0 in {@code dims}, to make a grid that is as square as it can be. */
  public static void createDims(int nnodes, int[] dims) {
    try {
      System.arraycopy(Cartesian.extentsFor(nnodes, dims), 0, dims, 0, dims.length);
    } catch (IllegalArgumentException e) {
      throw new MPIException(MPI.ERR_DIMS, e.getMessage(), e);
    }
  }

  @Override
  public CartComm dup() {
    return duplicate(copy -> new Cartcomm((Cartesian) copy));
  }

  @Override
  public CartComm dupWithInfo(Info info) {
    return (CartComm) super.dupWithInfo(info);
  }

  @Override
  public CartComm clone() {
    return dup();
  }

  @Override
  public int getTopology() {
    return MPI.CART;
  }

  public CartParms getTopo() {
    return openMpi().call(() -> new CartParms(grid()));
  }

  public int getRank(int[] coords) {
    return openMpi().call(() -> rankAt(coords));
  }

  public int[] getCoords(int rank) {
    return openMpi().call(() -> grid().coordinatesOf(rank));
  }

  public ShiftParms shift(int direction, int disp) {
    return openMpi().call(() -> new ShiftParms(grid().shift(direction, disp)));
  }

  public CartComm sub(boolean[] remainDims) {
    return derive(openMpi(), () -> new Cartcomm(grid().subgrid(remainDims)));
  }

  public int map(int[] dims, boolean[] periods) {
    return openMpi().call(() -> placeAmong(nodes(dims)));
  }

  @Override
  Neighborhood neighborhood() {
    return neighborhood == null || isNull() ? super.neighborhood() : neighborhood;
  }

  final Cartesian grid() {
    return (Cartesian) communicator();
  }

  final int rankAt(int[] coords) {
    int rank = grid().rankAt(coords);
    if (rank == Communicator.NO_RANK) {
      throw new MPIException(
          MPI.ERR_ARG,
          Arrays.toString(coords) + " is outside the grid of " + Arrays.toString(grid().extents()));
    }
    return rank;
  }

  static long nodes(int[] dims) {
    if (IntStream.of(dims).anyMatch(dim -> dim < 1)) {
      throw new MPIException(
          MPI.ERR_DIMS, "the dimensions " + Arrays.toString(dims) + " are not all 1 or more");
    }
    return (long)
        IntStream.of(dims).asDoubleStream().reduce(1, (a, b) -> a * b); // cannot wrap round
  }
}

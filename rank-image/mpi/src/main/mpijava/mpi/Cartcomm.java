package mpi;

import dev.lull.Cartesian;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks form a grid, in mpiJava's spelling. */
public final class Cartcomm extends CartComm {
  Cartcomm(@Nullable Cartesian grid) {
    super(grid);
  }

  public static void Dims_create(int nnodes, int[] dims) {
    createDims(nnodes, dims);
  }

  public CartParms Get() {
    return mpiJava().call(() -> new CartParms(grid()));
  }

  public int Rank(int[] coords) {
    return mpiJava().call(() -> rankAt(coords));
  }

  public int[] Coords(int rank) {
    return mpiJava().call(() -> grid().coordinatesOf(rank));
  }

  public ShiftParms Shift(int direction, int disp) {
    return mpiJava().call(() -> new ShiftParms(grid().shift(direction, disp)));
  }

  public Cartcomm Sub(boolean[] remainDims) {
    return derive(mpiJava(), () -> new Cartcomm(grid().subgrid(remainDims)));
  }

  public int Map(int[] dims, boolean[] periods) {
    return mpiJava().call(() -> placeAmong(nodes(dims)));
  }
}

package mpi;

import dev.lull.Cartesian;

/** A grid and this rank's place in it: getters in Open MPI's spelling, and fields in mpiJava's. */
public final class CartParms {
  public final int[] dims;
  public final boolean[] periods;
  public final int[] coords;

  CartParms(Cartesian grid) {
    dims = grid.extents();
    coords = grid.coordinates();
    periods = new boolean[dims.length];
    for (int axis = 0; axis < dims.length; axis++) {
      periods[axis] = grid.isPeriodic(axis);
    }
  }

  public int getDimCount() {
    return dims.length;
  }

  public int getDim(int i) {
    return dims[i];
  }

  public boolean getPeriod(int i) {
    return periods[i];
  }

  public int getCoord(int i) {
    return coords[i];
  }
}

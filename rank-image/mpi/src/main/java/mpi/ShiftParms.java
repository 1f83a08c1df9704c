package mpi;

import dev.lull.Cartesian;

/** The two partners of a shift, each {@code MPI.PROC_NULL} beyond an edge. */
public final class ShiftParms {
  public final int rank_source;
  public final int rank_dest;

  ShiftParms(Cartesian.Shift shift) {
    rank_source = shift.source();
    rank_dest = shift.destination();
  }

  public int getRankSource() {
    return rank_source;
  }

  public int getRankDest() {
    return rank_dest;
  }
}

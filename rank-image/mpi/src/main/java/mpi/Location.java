package mpi;

import java.lang.foreign.MemorySegment;

/** The operations on pairs of a value and an index. Of equal values, the lower index wins. */
enum Location implements Combination {
  MINLOC,
  MAXLOC;

  @Override
  public void check(Datatype type) {
    TypeMap map = type.shape().map();
    if (map.elementsIn(map.size()) != 2 || type.shape().complex()) {
      throw new MPIException(
          MPI.ERR_OP, "MPI." + this + " needs a pair such as MPI.INT2, not " + type);
    }
  }

  @Override
  public void combine(MemorySegment left, MemorySegment right, Datatype type) {
    TypeMap pair = type.shape().map();
    Element value = pair.runs().getFirst().element();
    Element index = pair.runs().getLast().element();
    for (long at = 0; at < right.byteSize(); at += pair.size()) {
      int order = value.compare(left, right, at) * (this == MINLOC ? 1 : -1);
      if (order < 0 || (order == 0 && index.compare(left, right, at + value.bytes()) < 0)) {
        MemorySegment.copy(left, at, right, at, pair.size());
      }
    }
  }
}

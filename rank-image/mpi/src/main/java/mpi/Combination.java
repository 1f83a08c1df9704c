package mpi;

import java.lang.foreign.MemorySegment;

/** How an {@link Op} combines two vectors of packed items. */
sealed interface Combination permits Arithmetic, Location, UserCombination {
  /** Throws unless it works on the type. */
  void check(Datatype type);

  /** Combines {@code left}, which comes from the lower ranks, into {@code right}. */
  void combine(MemorySegment left, MemorySegment right, Datatype type);

  /** The runtime's operation, for vectors whose lengths are multiples of {@code count} items. */
  default dev.lull.Op forRuntime(Datatype type, int count) {
    check(type);
    Element element = type.shape().element().packed();
    long width = Items.of(null, count, type).bytes() / element.bytes();
    return onTuples(element.javaType.arrayType(), Math.toIntExact(Math.max(1, width)), type);
  }

  default UserFunction forObjects() {
    throw new MPIException(MPI.ERR_OP, "only a user's operation works on MPI.OBJECT");
  }

  private <A> dev.lull.Op onTuples(Class<A> arrayType, int width, Datatype type) {
    Datatype held = type.held();
    return dev.lull.Op.ofTuples(
        arrayType,
        width,
        (left, right) -> {
          combine(Memory.of(left), Memory.of(right), type.isNull() ? held : type);
          return right;
        });
  }
}

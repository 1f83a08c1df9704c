package mpi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** A program's function, which sees items laid out as its datatype says, gaps included. */
record UserCombination(UserFunction function) implements Combination {
  @Override
  public void check(Datatype type) {
    if (type.shape().map().first() < 0 || type.shape().map().extent() < 0) {
      throw new MPIException(MPI.ERR_TYPE, "a user's operation cannot see negative displacements");
    }
  }

  @Override
  public void combine(MemorySegment left, MemorySegment right, Datatype type) {
    int count = (int) (right.byteSize() / type.shape().map().size());
    ByteBuffer in = laidOut(left, count, type);
    ByteBuffer inOut = laidOut(right, count, type);
    function.call(in, inOut, count, type);
    Items.of(inOut, count, type).pack(right);
  }

  @Override
  public UserFunction forObjects() {
    return function;
  }

  /** The bytes that so many items spread over. */
  static int spread(Datatype type, int count) {
    TypeMap map = type.shape().map();
    return Math.toIntExact(count * map.extent() + Math.max(0, map.end() - map.extent()));
  }

  private static ByteBuffer laidOut(MemorySegment packed, int count, Datatype type) {
    ByteBuffer buffer = Memory.wrap(new byte[spread(type, count)]);
    Items.of(buffer, count, type).unpack(packed);
    return buffer;
  }
}

package mpi;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;

/**
 * A program's operation, in Open MPI's spelling. Override either method, to combine each item of
 * the first vector, which comes from the lower ranks, into that of the second.
 */
public abstract class UserFunction {
  /** For subclasses. */
  public UserFunction() {}

  /** Gets two arrays of the datatype's base type. */
  public void call(Object inVec, Object inOutVec, int count, Datatype datatype) {
    throw new MPIException(
        MPI.ERR_OP, getClass().getName() + " overrides no call method for " + datatype);
  }

  /** Gets two buffers in native byte order. */
  public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype) {
    Items left = asArray(in, datatype);
    Items right = asArray(inOut, datatype);
    call(requireNonNull(left.buffer()), requireNonNull(right.buffer()), count, datatype);
    right.pack(Memory.of(inOut));
  }

  private static Items asArray(ByteBuffer bytes, Datatype datatype) {
    Element element = datatype.shape().element();
    Items array = Items.of(element.newArray(bytes.capacity()), bytes.capacity(), MPI.BYTE);
    array.unpack(Memory.of(bytes));
    return array;
  }
}

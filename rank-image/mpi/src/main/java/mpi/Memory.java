package mpi;

import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Sees arrays and buffers as memory, with no copy. */
final class Memory {
  private static final MemorySegment NONE = MemorySegment.ofArray(new byte[0]);

  private Memory() {}

  /** All of an array of numbers, or of a buffer, whatever its position and limit. */
  static MemorySegment of(@Nullable Object buffer) {
    return switch (buffer) {
      case null -> NONE;
      case byte[] array -> MemorySegment.ofArray(array);
      case int[] array -> MemorySegment.ofArray(array);
      case double[] array -> MemorySegment.ofArray(array);
      case long[] array -> MemorySegment.ofArray(array);
      case float[] array -> MemorySegment.ofArray(array);
      case char[] array -> MemorySegment.ofArray(array);
      case short[] array -> MemorySegment.ofArray(array);
      case Buffer nio ->
          MemorySegment.ofBuffer(nio.remaining() == nio.capacity() ? nio : nio.duplicate().clear());
      default ->
          throw new MPIException(
              MPI.ERR_BUFFER,
              "the buffer is a "
                  + buffer.getClass().getTypeName()
                  + ", but must be a one-dimensional array of primitives or a java.nio.Buffer");
    };
  }

  static ByteBuffer wrap(byte[] array) {
    return ByteBuffer.wrap(array).order(ByteOrder.nativeOrder());
  }

  /** A view from an index to the capacity, in the same byte order. */
  static ByteBuffer from(ByteBuffer buffer, int index) {
    return buffer.duplicate().clear().position(index).slice().order(buffer.order());
  }
}

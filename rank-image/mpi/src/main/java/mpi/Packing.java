package mpi;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Packs items into an array of bytes, as they would travel. Objects follow their length. */
final class Packing {
  private Packing() {}

  static int pack(Items items, byte[] into, int position) {
    if (items.areObjects()) {
      byte[] bytes = Serialization.write(items);
      int next = pack(Items.of(new int[] {bytes.length}, 1, MPI.INT), into, position);
      return pack(Items.of(bytes, bytes.length, MPI.BYTE), into, next);
    }
    items.pack(window(into, position, items.bytes()));
    return position + (int) items.bytes();
  }

  static int unpack(byte[] from, int position, Items items) {
    if (items.areObjects()) {
      int[] length = new int[1];
      int next = unpack(from, position, Items.of(length, 1, MPI.INT));
      Serialization.read(window(from, next, length[0]).toArray(ValueLayout.JAVA_BYTE), items);
      return next + length[0];
    }
    items.unpack(window(from, position, items.bytes()));
    return position + (int) items.bytes();
  }

  static int size(int count, Datatype type) {
    Items items = Items.of(null, count, type);
    if (items.areObjects()) {
      throw new MPIException(MPI.ERR_TYPE, "the packed size of objects depends on their values");
    }
    return items.bytes() > Integer.MAX_VALUE ? MPI.UNDEFINED : (int) items.bytes();
  }

  private static MemorySegment window(byte[] array, int position, long bytes) {
    if (position < 0 || bytes < 0 || position + bytes > array.length) {
      throw new MPIException(
          MPI.ERR_TRUNCATE,
          "%d packed bytes at position %d do not fit an array of %d"
              .formatted(bytes, position, array.length));
    }
    return MemorySegment.ofArray(array).asSlice(position, bytes);
  }
}

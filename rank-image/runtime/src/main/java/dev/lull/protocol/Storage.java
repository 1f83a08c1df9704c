package dev.lull.protocol;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Memory for messages that wait for a receive. A few blocks of each eager size are kept for reuse.
 */
final class Storage {
  private static final int SMALLEST_BYTES = 32;
  private static final int KEPT_OF_EACH_SIZE = 16;

  private final List<ArrayDeque<MemorySegment>> kept = new ArrayList<>();

  Storage() {
    for (int i = 0; i <= sizeClass(Budget.EAGER_BYTES); i++) {
      kept.add(new ArrayDeque<>());
    }
  }

  static MemorySegment allocate(long bytes) {
    return bytes <= Receive.MAX_FETCH_BYTES
        ? MemorySegment.ofArray(new byte[(int) bytes])
        : Arena.ofAuto().allocate(bytes);
  }

  MemorySegment take(long bytes) {
    if (bytes > Budget.EAGER_BYTES) {
      return allocate(bytes);
    }
    int sizeClass = sizeClass(bytes);
    MemorySegment block = kept.get(sizeClass).pollLast();
    return block != null ? block : allocate(blockBytes(bytes));
  }

  void giveBack(MemorySegment block) {
    if (block.byteSize() > 0 && block.byteSize() <= Budget.EAGER_BYTES) {
      ArrayDeque<MemorySegment> blocks = kept.get(sizeClass(block.byteSize()));
      if (blocks.size() < KEPT_OF_EACH_SIZE) {
        blocks.addLast(block);
      }
    }
  }

  /** The size of the block that holds an eager message. */
  static long blockBytes(long bytes) {
    return (long) SMALLEST_BYTES << sizeClass(bytes);
  }

  private static int sizeClass(long bytes) {
    return Long.SIZE - Long.numberOfLeadingZeros(Math.max(bytes - 1, 0) / SMALLEST_BYTES);
  }
}

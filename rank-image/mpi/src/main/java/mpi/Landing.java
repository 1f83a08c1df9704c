package mpi;

import dev.lull.Span;
import org.jspecify.annotations.Nullable;

/**
 * Where a message arrives.
 *
 * @param destination the items that it is then unpacked into, unless the span is their own memory
 */
record Landing(Span span, @Nullable Items destination) {
  void finish(long bytes) {
    if (destination != null) {
      destination.unpack(span.segment().asSlice(0, bytes));
    }
  }

  void finish() {
    finish(span.segment().byteSize());
  }
}

package dev.lull.protocol;

import dev.lull.Status;
import java.lang.foreign.MemorySegment;

/** A send or a receive: an operation with a buffer. Blocking calls reuse theirs. */
public abstract sealed class Transfer extends Operation permits Send, Receive {
  long context;
  MemorySegment memory = MemorySegment.NULL;
  long offset;

  /** The length of the buffer. */
  long bytes;

  Transfer() {
    super("");
  }

  /** The outcome of a transfer that has ended well, as its caller {@code rank} sees it. */
  public abstract Status status(int rank);

  /** Sets the buffer. */
  public final void buffer(MemorySegment memory, long offset, long bytes) {
    this.memory = memory;
    this.offset = offset;
    this.bytes = bytes;
  }

  /** Lets go of the caller's buffer. */
  public final void releaseBuffer() {
    buffer(MemorySegment.NULL, 0, 0);
  }
}

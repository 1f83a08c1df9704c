package dev.lull.protocol;

import dev.lull.Status;
import dev.lull.matching.Node;
import java.lang.foreign.MemorySegment;

/** A message on its way out. It ends when the buffer may be used again. */
public final class Send extends Transfer {
  /** Where a send stands. */
  enum Stage {
    /** Queued, to go with its envelope. */
    EAGER,
    /** Queued, to send its envelope alone. */
    UNANNOUNCED,
    /** Out of the queue until the receiver clears it. */
    ANNOUNCED,
    /** Queued again, to send its payload. */
    CLEARED,
    /** At the head of the queue, and partly sent. */
    STREAMING
  }

  final Node<Send> node = new Node<>(this);
  Stage stage = Stage.EAGER;
  boolean synchronous;
  int id;
  long sentBytes;

  /** Addresses the message to a rank of the world. A synchronous one waits for its receive. */
  public void address(
      String call, Channel channel, int peer, int tag, int signature, boolean synchronous) {
    reuse(call, peer, tag, signature);
    context = channel.context();
    this.synchronous = synchronous;
    sentBytes = 0;
  }

  @Override
  public Status status(int rank) {
    return new Status(rank, tag, bytes);
  }

  /** Goes on from a private copy, so that the caller has its buffer back. */
  void detach() {
    MemorySegment copy = Storage.allocate(bytes);
    MemorySegment.copy(memory, offset, copy, 0, bytes);
    buffer(copy, 0, bytes);
  }
}

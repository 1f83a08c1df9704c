package dev.lull.protocol;

import dev.lull.matching.Node;
import dev.lull.matching.Unexpected;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * A message that could not go straight into a receive: none matched it yet, or it comes in parts.
 */
final class Arrival {
  final Unexpected.Entry<Arrival> entry = new Unexpected.Entry<>(this);

  /** Queued from its announcement until its payload starts. */
  final Node<Arrival> announced = new Node<>(this);

  int source;
  int tag;
  int signature;
  int id;
  long size;
  long receivedBytes;

  /** Whether it was paid for from the sender's credit. */
  boolean eager;

  /** Holds what has come while there is no target. */
  MemorySegment storage = MemorySegment.NULL;

  /** Why there is no storage, so that its payload is dropped and its receive will fail. */
  @Nullable Throwable trouble;

  @Nullable Receive target;

  boolean isWhole() {
    return receivedBytes == size && !announced.queued();
  }
}

package dev.lull;

/**
 * A message's envelope. For a send or a collective, the source is the caller.
 *
 * @param source the sender's rank in the communicator
 * @param bytes the message's length
 */
public record Status(int source, int tag, long bytes) {
  /** Of a transfer with {@link Communicator#NO_RANK}. */
  static final Status NOTHING = new Status(Communicator.NO_RANK, Communicator.ANY_TAG, 0);

  /**
   * The message's length in elements.
   *
   * @throws IllegalArgumentException if it is not a whole number of them
   */
  public long count(Span.Type type) {
    return type.countIn(bytes);
  }
}

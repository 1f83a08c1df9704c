package dev.lull;

/** A message was longer than the receive's buffer, which holds its start. The rest is dropped. */
public final class TruncatedMessageException extends LullException {
  private static final long serialVersionUID = 1;

  private final int source;
  private final int tag;
  private final long bytes;

  /** An exception for a call whose buffer of {@code capacity} bytes met the given message. */
  public TruncatedMessageException(String call, Status message, long capacity) {
    super(
        "%s has room for %d bytes, but the message from rank %d with tag %d has %d"
            .formatted(call, capacity, message.source(), message.tag(), message.bytes()));
    source = message.source();
    tag = message.tag();
    bytes = message.bytes();
  }

  /** The whole message's envelope. */
  public Status status() {
    return new Status(source, tag, bytes);
  }
}

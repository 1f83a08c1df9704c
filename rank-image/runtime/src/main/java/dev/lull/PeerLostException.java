package dev.lull;

/**
 * A call needs a rank that has left or cannot be reached, or the job has failed elsewhere. If this
 * ends {@code main}, the launcher blames its cause instead.
 */
public final class PeerLostException extends LullException {
  private static final long serialVersionUID = 1;

  /** An exception with the given message. */
  public PeerLostException(String message) {
    super(message);
  }
}

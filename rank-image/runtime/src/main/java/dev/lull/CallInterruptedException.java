package dev.lull;

/**
 * A thread was interrupted while it waited. Its interrupt status is still set, and the message says
 * what became of the operation.
 */
public final class CallInterruptedException extends LullException {
  private static final long serialVersionUID = 1;

  /** An exception with the given message. */
  public CallInterruptedException(String message) {
    super(message);
  }
}

package dev.lull;

/** Message passing has failed. A bad argument is an {@link IllegalArgumentException} instead. */
public class LullException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** An exception with the given message. */
  public LullException(String message) {
    super(message);
  }

  /** An exception with the given message and cause. */
  public LullException(String message, Throwable cause) {
    super(message, cause);
  }
}

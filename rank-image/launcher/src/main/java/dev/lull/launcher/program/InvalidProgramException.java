package dev.lull.launcher.program;

/** The user's program cannot be run; the message says why, in words for the user. */
public final class InvalidProgramException extends Exception {
  private static final long serialVersionUID = 1L;

  InvalidProgramException(String message) {
    super(message);
  }
}

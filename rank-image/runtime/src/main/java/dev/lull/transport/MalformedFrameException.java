package dev.lull.transport;

/** A frame that no rank would send; the connection that carried it is dropped. */
public final class MalformedFrameException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what is wrong with the frame. */
  public MalformedFrameException(String problem) {
    super("malformed frame: " + problem);
  }
}

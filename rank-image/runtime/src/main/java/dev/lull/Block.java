package dev.lull;

/** Code that Lull runs for the caller, and that may throw what the caller then has to handle. */
@FunctionalInterface
public interface Block<X extends Throwable> {
  /** Runs it. */
  void run() throws X;
}

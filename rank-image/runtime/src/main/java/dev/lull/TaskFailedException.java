package dev.lull;

/** A {@link TaskPool}'s worker threw. The message names its rank, and holds its stack trace. */
public final class TaskFailedException extends LullException {
  private static final long serialVersionUID = 1;

  TaskFailedException(int worker, String trace) {
    super("a task failed on rank " + worker + ": " + trace);
  }
}

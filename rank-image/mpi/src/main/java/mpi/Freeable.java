package mpi;

/** A handle that a program may give up. Lull needs none of them freed. */
public interface Freeable {
  /** Makes the handle null. */
  void free();
}

package mpi;

/** A program's operation, in mpiJava's spelling. */
public abstract class User_function {
  /** For subclasses. */
  public User_function() {}

  /**
   * Combines each item of {@code invec}, which comes from the lower ranks, into {@code inoutvec}.
   */
  public abstract void Call(
      Object invec, int inoffset, Object inoutvec, int inoutoffset, int count, Datatype datatype);
}

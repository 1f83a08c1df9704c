package mpi;

import dev.lull.Communicator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What every communicator has. The classes between this and {@link Comm} each add one family of
 * calls in one spelling, and only translate its arguments.
 */
abstract sealed class CommHandle permits OpenMpiPointToPoint {
  private volatile @Nullable Communicator communicator;
  private volatile Errhandler handler = MPI.ERRORS_ARE_FATAL;

  /** mpiJava's spelling throws its errors, until the program itself makes them fatal. */
  private volatile Errhandler mpiJavaHandler = MPI.ERRORS_RETURN;

  CommHandle(@Nullable Communicator communicator) {
    this.communicator = communicator;
  }

  public int getRank() {
    return handler.call(() -> communicator().rank());
  }

  public int getSize() {
    return handler.call(() -> communicator().size());
  }

  public boolean isNull() {
    return communicator == null;
  }

  public Errhandler getErrhandler() {
    return handler;
  }

  public void setErrhandler(Errhandler errhandler) {
    handler = errhandler;
    mpiJavaHandler = errhandler;
  }

  public void callErrhandler(int errorCode) {
    if (!handler.equals(MPI.ERRORS_RETURN)) {
      Session.abort("callErrhandler was called", errorCode);
    }
  }

  /** Ends the whole job at once, with this rank's exit code. */
  public void abort(int errorcode) {
    Session.abort("abort was called", errorcode);
  }

  final Errhandler openMpi() {
    return handler;
  }

  final Errhandler mpiJava() {
    return mpiJavaHandler;
  }

  final void passHandlersTo(CommHandle child) {
    child.handler = handler;
    child.mpiJavaHandler = mpiJavaHandler;
  }

  final void bind(@Nullable Communicator communicator) {
    this.communicator = communicator;
  }

  final Communicator communicator() {
    var _ = Session.current();
    Communicator bound = communicator;
    if (bound == null) {
      throw new MPIException(MPI.ERR_COMM, "the communicator is null, or has been freed");
    }
    return bound;
  }

  final Transfers transfers() {
    return new Transfers(communicator());
  }

  final Distributions distributions() {
    return new Distributions(communicator());
  }

  final Reductions reductions() {
    return new Reductions(communicator());
  }

  final void run(Supplier<Collective> collective) {
    handler.run(() -> collective.get().run());
  }

  final Request start(Supplier<Collective> collective) {
    return request(handler, () -> collective.get().start());
  }

  static Request request(Errhandler handler, Supplier<Pending> operation) {
    return new Request(handler, handler.call(operation));
  }

  static Prequest persistent(Errhandler handler, Supplier<Supplier<Pending>> operation) {
    return new Prequest(handler, handler.call(operation));
  }
}

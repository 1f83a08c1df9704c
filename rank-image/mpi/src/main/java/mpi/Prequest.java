package mpi;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A send or receive that can be started again each time that it has completed. */
public final class Prequest extends Request {
  private @Nullable Supplier<Pending> operation;

  Prequest(Errhandler handler, Supplier<Pending> operation) {
    super(handler, null);
    this.operation = operation;
  }

  public void start() {
    pending =
        handler.call(
            () -> {
              if (operation == null || isActive()) {
                throw new MPIException(
                    MPI.ERR_REQUEST,
                    operation == null
                        ? "the request has been freed"
                        : "the request is still active");
              }
              return operation.get();
            });
  }

  public static void startAll(Prequest[] requests) {
    for (Prequest request : requests) {
      request.start();
    }
  }

  public void Start() {
    start();
  }

  public static void Startall(Prequest[] requests) {
    startAll(requests);
  }

  @Override
  public void free() {
    super.free();
    operation = null;
  }

  @Override
  public boolean isNull() {
    return operation == null;
  }
}

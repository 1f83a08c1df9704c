package mpi;

import dev.lull.Communicator;
import dev.lull.Span;

/** When a send counts as done. A ready send is a standard one, as MPI allows. */
enum SendMode {
  STANDARD,
  SYNCHRONOUS,
  BUFFERED;

  /** Starts a send. For a buffered one, the data must be a copy. */
  Pending start(Communicator comm, Span data, int destination, int tag) {
    return switch (this) {
      case STANDARD -> Pending.of(comm.isend(data, destination, tag), _ -> Status.empty());
      case SYNCHRONOUS -> Pending.of(comm.issend(data, destination, tag), _ -> Status.empty());
      case BUFFERED -> {
        Session.current()
            .buffered()
            .start(data.segment().byteSize(), () -> comm.isend(data, destination, tag));
        yield Pending.done(Status.empty());
      }
    };
  }
}

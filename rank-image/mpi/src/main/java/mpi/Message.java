package mpi;

import static java.util.Objects.requireNonNull;

import dev.lull.Communicator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A message that a matched probe has set aside, so that no other receive can take it. */
public final class Message {
  private record Match(Errhandler handler, Function<Items, Pending> receive, boolean noRank) {}

  private @Nullable Match match;

  /** A null message, for a probe to fill. */
  public Message() {}

  public boolean isNull() {
    return match == null;
  }

  public boolean isNoProc() {
    return match != null && match.noRank;
  }

  public Status mProbe(int source, int tag, Comm comm) {
    return requireNonNull(probe(source, tag, comm, on -> Optional.of(on.mprobe(source, tag))));
  }

  /** Null if no message has arrived. */
  public @Nullable Status imProbe(int source, int tag, Comm comm) {
    return probe(source, tag, comm, on -> on.improbe(source, tag));
  }

  public Status mRecv(@Nullable Object buf, int count, Datatype type) {
    return imRecv(buf, count, type).waitStatus();
  }

  public Request imRecv(@Nullable Object buf, int count, Datatype type) {
    Match found = match;
    if (found == null) {
      throw new MPIException(MPI.ERR_REQUEST, "the message is null: no probe has matched one");
    }
    Pending pending = found.handler.call(() -> found.receive.apply(Items.of(buf, count, type)));
    match = null;
    return new Request(found.handler, pending);
  }

  private @Nullable Status probe(
      int source, int tag, Comm comm, Function<Communicator, Optional<dev.lull.Message>> search) {
    Errhandler handler = comm.getErrhandler();
    if (source == MPI.PROC_NULL) {
      match = new Match(handler, _ -> Pending.done(Status.ofNoRank()), true);
      return Status.ofNoRank();
    }
    Transfers transfers = handler.call(comm::transfers);
    handler.run(() -> transfers.checkReceive(source, tag));
    dev.lull.Message found = handler.call(() -> search.apply(transfers.comm())).orElse(null);
    if (found == null) {
      return null;
    }
    match = new Match(handler, into -> transfers.startReceive(into, found::ireceive), false);
    return Status.of(found.status());
  }
}

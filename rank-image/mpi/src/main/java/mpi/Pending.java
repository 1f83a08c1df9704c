package mpi;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An operation under way.
 *
 * @param parts the runtime's requests, all of which must end
 * @param outcome unpacks what has come, given the parts' statuses
 */
record Pending(
    List<dev.lull.Request> parts,
    boolean cancellable,
    Function<List<dev.lull.Status>, Status> outcome) {
  static Pending of(dev.lull.Request request, Function<dev.lull.Status, Status> outcome) {
    return new Pending(List.of(request), true, statuses -> outcome.apply(statuses.getFirst()));
  }

  static Pending done(Status status) {
    return new Pending(List.of(), false, _ -> status);
  }

  static Pending all(List<Pending> operations) {
    List<dev.lull.Request> parts =
        operations.stream().flatMap(each -> each.parts.stream()).toList();
    return new Pending(
        parts,
        false,
        _ -> {
          operations.forEach(Pending::await);
          return Status.empty();
        });
  }

  /** A part that has not ended, if there is one. */
  dev.lull.@Nullable Request obstacle() {
    for (dev.lull.Request part : parts) {
      if (!part.test()) {
        return part;
      }
    }
    return null;
  }

  Status await() {
    return outcome.apply(dev.lull.Request.awaitAll(parts));
  }

  void cancel() {
    if (cancellable) {
      parts.getFirst().cancel();
    }
  }

  /** Lets it end with nobody waiting. As MPI says, an error then goes unreported. */
  void abandon() {
    var ends = parts.stream().map(dev.lull.Request::future).toArray(CompletableFuture<?>[]::new);
    var _ = CompletableFuture.allOf(ends).thenRun(this::await);
  }
}

package mpi;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The static methods of {@link Request}. They pass over null entries and inactive requests. */
abstract sealed class RequestArrays permits Request {
  public static void waitAll(@Nullable Request[] requests) {
    waitAllStatus(requests);
  }

  public static Status[] waitAllStatus(@Nullable Request[] requests) {
    var statuses = new Status[requests.length];
    var done = new ArrayList<Status>();
    Arrays.setAll(statuses, index -> complete(requests, index, done));
    return statuses;
  }

  public static boolean testAll(@Nullable Request[] requests) {
    return testAllStatus(requests) != null;
  }

  /** Null, with no request changed, unless all have ended. */
  public static Status @Nullable [] testAllStatus(@Nullable Request[] requests) {
    boolean ended =
        Arrays.stream(requests).allMatch(each -> each == null || each.obstacle() == null);
    return ended ? waitAllStatus(requests) : null;
  }

  public static int waitAny(@Nullable Request[] requests) {
    return waitAnyStatus(requests).index;
  }

  /** The status's index is {@code MPI.UNDEFINED} if no request is active. */
  public static Status waitAnyStatus(@Nullable Request[] requests) {
    Status[] some = completeSome(requests, 1, true);
    return some == null ? Status.empty() : some[0];
  }

  public static int testAny(@Nullable Request[] requests) {
    Status status = testAnyStatus(requests);
    return status == null ? MPI.UNDEFINED : status.index;
  }

  /** As {@link #waitAnyStatus}, or null if that would wait. */
  public static @Nullable Status testAnyStatus(@Nullable Request[] requests) {
    Status[] some = completeSome(requests, 1, false);
    if (some == null) {
      return Status.empty();
    }
    return some.length == 0 ? null : some[0];
  }

  public static int @Nullable [] waitSome(@Nullable Request[] requests) {
    return indices(waitSomeStatus(requests));
  }

  /** Null if no request is active. */
  public static Status @Nullable [] waitSomeStatus(@Nullable Request[] requests) {
    return completeSome(requests, requests.length, true);
  }

  public static int @Nullable [] testSome(@Nullable Request[] requests) {
    return indices(testSomeStatus(requests));
  }

  /** Null if no request is active. */
  public static Status @Nullable [] testSomeStatus(@Nullable Request[] requests) {
    return completeSome(requests, requests.length, false);
  }

  public static Status[] Waitall(@Nullable Request[] requests) {
    return waitAllStatus(requests);
  }

  public static Status @Nullable [] Testall(@Nullable Request[] requests) {
    return testAllStatus(requests);
  }

  public static Status Waitany(@Nullable Request[] requests) {
    return waitAnyStatus(requests);
  }

  public static @Nullable Status Testany(@Nullable Request[] requests) {
    return testAnyStatus(requests);
  }

  public static Status @Nullable [] Waitsome(@Nullable Request[] requests) {
    return waitSomeStatus(requests);
  }

  public static Status @Nullable [] Testsome(@Nullable Request[] requests) {
    return testSomeStatus(requests);
  }

  private static Status @Nullable [] completeSome(
      @Nullable Request[] requests, int most, boolean wait) {
    while (true) {
      var statuses = new ArrayList<Status>();
      var obstacles = new ArrayList<dev.lull.Request>();
      for (int index = 0; index < requests.length && statuses.size() < most; index++) {
        Request request = requests[index];
        if (request != null && request.isActive()) {
          dev.lull.Request obstacle = request.obstacle();
          if (obstacle == null) {
            complete(requests, index, statuses);
          } else {
            obstacles.add(obstacle);
          }
        }
      }
      if (statuses.isEmpty() && obstacles.isEmpty()) {
        return null;
      } else if (!statuses.isEmpty() || !wait) {
        return statuses.toArray(Status[]::new);
      }
      MPI.ERRORS_RETURN.run(() -> dev.lull.Request.awaitSome(obstacles));
    }
  }

  /**
   * Adds an active request's status to {@code done}; if it fails, gives those back for a later
   * wait.
   */
  private static Status complete(@Nullable Request[] requests, int index, List<Status> done) {
    Request request = requests[index];
    Status status = Status.empty();
    if (request != null && request.isActive()) {
      try {
        status = request.waitStatus();
      } catch (MPIException e) {
        done.forEach(each -> requireNonNull(requests[each.index]).pending = Pending.done(each));
        throw e;
      }
      done.add(status);
    }
    status.index = index;
    return status;
  }

  private static int @Nullable [] indices(Status @Nullable [] statuses) {
    return statuses == null ? null : Stream.of(statuses).mapToInt(Status::getIndex).toArray();
  }
}

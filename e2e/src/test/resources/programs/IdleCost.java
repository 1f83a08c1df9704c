import dev.lull.*;
import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;

// Rank 0 watches the processes of its pod through the kernel, twice: while rank 1 waits in a
// receive and the others in a barrier, and then while they all wait at shutdown.

final Duration WINDOW = Duration.ofSeconds(10);

void main() throws Throwable {
  try (var world = Lull.world()) {
    long[] pids = new long[world.size()];
    long[] mine = new long[world.size()];
    mine[world.rank()] = ProcessHandle.current().pid();
    world.allreduce(Span.of(mine), Span.of(pids), Op.SUM);

    var message = Span.of(new int[1]);
    if (world.rank() == 0) {
      watch(pids, "receive", "barrier", "barrier");
      world.send(message, 1, 0);
    } else if (world.rank() == 1) {
      world.receive(message, 0, 0);
    }
    world.barrier();
    if (world.rank() == 0) {
      watch(pids, "shutdown", "shutdown", "shutdown");
    }
  }
}

void watch(long[] ranks, String... calls) throws Throwable {
  long[] pod = ProcessHandle.allProcesses().mapToLong(ProcessHandle::pid).toArray();
  lullThreads(ranks[0]);
  awaitQuiet(pod);

  var threadsBefore = new ArrayList<LongSummaryStatistics>();
  for (long rank : ranks) {
    threadsBefore.add(lullThreads(rank));
  }
  awaitQuiet(pod);
  Map<Long, Double> shares = sharesOfACore(pod, WINDOW);

  for (int rank = 1; rank < ranks.length; rank++) {
    LongSummaryStatistics threads = lullThreads(ranks[rank]);
    IO.println(
        "rank: {call: %s, percent: %.3f, threads: %d, wakeUps: %d}"
            .formatted(
                calls[rank - 1],
                100 * shares.get(ranks[rank]),
                threads.getCount(),
                threads.getSum() - threadsBefore.get(rank).getSum()));
  }
  IO.println("pod: {processes: %d, percent: %.3f}".formatted(pod.length, 100 * sum(shares)));
}

/** Lets the JIT compilers finish. It gives up in time, so a rank that polls is still measured. */
void awaitQuiet(long[] pod) throws Throwable {
  for (int tries = 0; tries < 20; tries++) {
    if (sum(sharesOfACore(pod, Duration.ofMillis(500))) < 0.02) {
      return;
    }
  }
}

double sum(Map<Long, Double> shares) {
  return shares.values().stream().mapToDouble(share -> share).sum();
}

Map<Long, Double> sharesOfACore(long[] pids, Duration window) throws Throwable {
  long[] before = cpuNanos(pids);
  Thread.sleep(window);
  long[] after = cpuNanos(pids);
  var shares = new HashMap<Long, Double>();
  for (int i = 0; i < pids.length; i++) {
    shares.put(pids[i], (after[i] - before[i]) / (double) window.toNanos());
  }
  return shares;
}

final MethodHandle clockOf = libc("clock_getcpuclockid");
final MethodHandle timeOn = libc("clock_gettime");
final MemorySegment answer = Arena.global().allocate(ValueLayout.JAVA_LONG, 2);

/** Reads each process's CPU clock, since /proc counts in ticks of 10 ms. */
long[] cpuNanos(long[] pids) throws Throwable {
  long[] nanos = new long[pids.length];
  for (int i = 0; i < pids.length; i++) {
    if ((int) clockOf.invokeExact((int) pids[i], answer) != 0
        || (int) timeOn.invokeExact(answer.get(ValueLayout.JAVA_INT, 0), answer) != 0) {
      throw new IllegalStateException("process " + pids[i] + " has ended");
    }
    nanos[i] =
        answer.get(ValueLayout.JAVA_LONG, 0) * 1_000_000_000 + answer.get(ValueLayout.JAVA_LONG, 8);
  }
  return nanos;
}

MethodHandle libc(String function) {
  Linker linker = Linker.nativeLinker();
  return linker.downcallHandle(
      linker.defaultLookup().findOrThrow(function),
      FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT, ValueLayout.ADDRESS));
}

/** How often each of Lull's threads, and the main thread (which is named java), has gone to sleep. */
LongSummaryStatistics lullThreads(long pid) throws IOException {
  var sleeps = new LongSummaryStatistics();
  try (var threads = Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
    for (Path thread : threads) {
      var status = new Properties();
      try (var text = Files.newBufferedReader(thread.resolve("status"))) {
        status.load(text);
      } catch (IOException ended) {
        continue; // The JVM's compiler threads come and go.
      }
      String name = status.getProperty("Name", "");
      if (name.startsWith("lull-") || name.equals("java")) {
        sleeps.accept(Long.parseLong(status.getProperty("voluntary_ctxt_switches")));
      }
    }
  }
  return sleeps;
}

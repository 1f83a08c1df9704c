package dev.lull.bench.workload;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The CPU time of all threads. The JDK's own figure moves in steps of 10 ms, too coarse here. */
final class ProcessClock {
  private static final int CLOCK_PROCESS_CPUTIME_ID = 2;
  private static final MemorySegment TIMESPEC = Arena.global().allocate(JAVA_LONG, 2);
  private static final MethodHandle CLOCK_GETTIME =
      Linker.nativeLinker()
          .downcallHandle(
              Linker.nativeLinker().defaultLookup().findOrThrow("clock_gettime"),
              FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));

  private ProcessClock() {}

  static long cpuNanos() {
    int result;
    try {
      result = (int) CLOCK_GETTIME.invokeExact(CLOCK_PROCESS_CPUTIME_ID, TIMESPEC);
    } catch (Throwable e) {
      throw new IllegalStateException("cannot call clock_gettime", e);
    }
    if (result != 0) {
      throw new IllegalStateException("this system has no clock of a process's CPU time");
    }
    return TIMESPEC.getAtIndex(JAVA_LONG, 0) * 1_000_000_000 + TIMESPEC.getAtIndex(JAVA_LONG, 1);
  }
}

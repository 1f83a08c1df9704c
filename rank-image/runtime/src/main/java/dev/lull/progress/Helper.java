package dev.lull.progress;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The thread that drives outstanding operations while no thread of the program waits.
 *
 * <p>Most programs wait for what they start within microseconds, and taking progress back from the
 * helper would cost them a wake-up each time. So it first lets a grace period pass, and steps in
 * only if nobody polled during it. When nothing is outstanding it is blocked, with no timer.
 */
final class Helper {
  private static final long SHORTEST_GRACE_NANOS = 500_000;
  private static final long LONGEST_GRACE_NANOS = 8_000_000;

  private final ReentrantLock lock;
  private final Condition called;
  private final BooleanSupplier needed;
  private final LongSupplier polls;
  private final Runnable standIn;
  private @Nullable Thread thread;
  private boolean offDuty;
  private boolean alerted;
  private boolean hurried;
  private boolean stopped;

  Helper(ReentrantLock lock, BooleanSupplier needed, LongSupplier polls, Runnable standIn) {
    this.lock = lock;
    this.called = lock.newCondition();
    this.needed = needed;
    this.polls = polls;
    this.standIn = standIn;
  }

  /** Says, under the lock, that work is left with nobody to drive it; urgent work gets no grace. */
  void alert(boolean urgent) {
    alerted = true;
    hurried |= urgent;
    if (thread == null) {
      thread = Thread.ofPlatform().name("lull-helper").daemon().start(this::run);
    } else if (offDuty || urgent) {
      called.signal();
    }
  }

  /** Ends the thread, under the lock. */
  void stop() {
    stopped = true;
    called.signal();
  }

  private void run() {
    lock.lock();
    try {
      long graceNanos = SHORTEST_GRACE_NANOS;
      while (!stopped) {
        if (alerted || needed.getAsBoolean()) {
          alerted = false;
          graceNanos =
              standInAfter(graceNanos)
                  ? SHORTEST_GRACE_NANOS
                  : Math.min(2 * graceNanos, LONGEST_GRACE_NANOS);
        } else {
          offDuty = true;
          called.awaitUninterruptibly();
          offDuty = false;
          graceNanos = SHORTEST_GRACE_NANOS;
        }
      }
    } catch (InterruptedException _) {
      thread = null; // the next alert starts another
    } finally {
      lock.unlock();
    }
  }

  private boolean standInAfter(long graceNanos) throws InterruptedException {
    long pollsBefore = polls.getAsLong();
    for (long left = graceNanos; left > 0 && !hurried && !stopped; ) {
      left = called.awaitNanos(left);
    }
    boolean stepsIn =
        !stopped && needed.getAsBoolean() && (hurried || polls.getAsLong() == pollsBefore);
    hurried = false;
    if (stepsIn) {
      standIn.run();
    }
    return stepsIn;
  }
}

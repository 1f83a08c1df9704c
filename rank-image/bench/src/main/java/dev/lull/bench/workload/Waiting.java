package dev.lull.bench.workload;

import dev.lull.Lull;
import dev.lull.Span;
import dev.lull.World;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * What waiting costs rank 1, and how late it sees rank 0's message. Each message holds the time at
 * which it was sent, on the monotonic clock that processes on one Linux machine share.
 */
public final class Waiting {
  private final World world;
  private final SplittableRandom random = new SplittableRandom(1);

  private record Waits(double medianDelayMicros, double cpuPercent) {}

  private Waiting(World world) {
    this.world = world;
  }

  /** Takes the milliseconds to warm up and to measure. */
  public static void main(String[] args) throws InterruptedException {
    int warmUpMillis = Integer.parseInt(args[0]);
    int measureMillis = Integer.parseInt(args[1]);
    try (World world = Lull.world()) {
      double busyMicros = new Timed(world, "ping-pong", 8).micros(warmUpMillis, measureMillis);
      Waiting waiting = new Waiting(world);
      // The way to rest and back is other code than a busy exchange runs, and is compiled apart.
      waiting.waits(warmUpMillis / 2, Duration.ofMillis(2));
      Waits brief = waiting.waits(measureMillis / 10, Duration.ofMillis(20));
      Waits lengthy = waiting.waits(1, Duration.ofMillis(2L * measureMillis));
      if (world.rank() == 1) {
        IO.println("figure busy " + busyMicros);
        IO.println("figure delay " + brief.medianDelayMicros());
        IO.println("figure cpu " + brief.cpuPercent());
        IO.println("figure idle " + lengthy.cpuPercent());
      }
    }
  }

  private Waits waits(int count, Duration gap) throws InterruptedException {
    long[] sentAt = new long[1];
    Span message = Span.of(sentAt);
    long[] delays = new long[count];
    world.barrier();
    long cpuBefore = ProcessClock.cpuNanos();
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      if (world.rank() == 0) {
        // Uneven, so that messages do not fall in step with a sleeping rank's looks.
        Thread.sleep(Duration.ofNanos((long) (gap.toNanos() * random.nextDouble(0.75, 1.25))));
        sentAt[0] = System.nanoTime();
        world.send(message, 1, 0);
      } else {
        world.receive(message, 0, 0);
        delays[i] = System.nanoTime() - sentAt[0];
      }
    }
    double cpuShare = (double) (ProcessClock.cpuNanos() - cpuBefore) / (System.nanoTime() - start);
    Arrays.sort(delays);
    return new Waits(delays[count / 2] / 1e3, 100 * cpuShare);
  }
}

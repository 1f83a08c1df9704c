package dev.lull.bench.workload;

import dev.lull.Lull;
import dev.lull.Op;
import dev.lull.Span;
import dev.lull.World;
import java.util.Arrays;

/** The timed workloads. {@code peer.c} is the same, step for step. */
public final class Timed {
  private static final long BATCH_NANOS = 10_000_000;

  private final World world;
  private final boolean pairwise;
  private final double[] received;
  private final Span in;
  private final Span out;
  private long batch = 1;

  Timed(World world, String workload, int bytes) {
    this.world = world;
    pairwise =
        switch (workload) {
          case "ping-pong" -> true;
          case "allreduce" -> false;
          default -> throw new IllegalArgumentException("unknown workload: " + workload);
        };
    double[] sent = new double[bytes / Double.BYTES];
    Arrays.setAll(sent, i -> (world.rank() + 1.0) * (i + 1));
    received = new double[sent.length];
    in = Span.of(sent);
    out = Span.of(received);
  }

  /** Takes a workload, its bytes, and the milliseconds to warm up and to measure. */
  public static void main(String[] args) {
    try (World world = Lull.world()) {
      Timed timed = new Timed(world, args[0], Integer.parseInt(args[1]));
      double micros = timed.micros(Long.parseLong(args[2]), Long.parseLong(args[3]));
      if (world.rank() == 0) {
        IO.println("figure micros " + micros);
      }
    }
  }

  /** The mean time of one message or one allreduce, as this rank saw it. */
  double micros(long warmUpMillis, long measureMillis) {
    world.barrier();
    repeat(warmUpMillis);
    Arrays.fill(received, 0);
    double nanos = repeat(measureMillis);
    double factor = pairwise ? 2 - world.rank() : world.size() * (world.size() + 1) / 2.0;
    for (int i = 0; i < received.length; i++) {
      if (received[i] != factor * (i + 1)) {
        throw new IllegalStateException("wrong result at " + i + ": " + received[i]);
      }
    }
    return nanos / 1e3 / (pairwise ? 2 : 1);
  }

  /** Runs batches for about so long, and returns the nanoseconds for one repetition. */
  private double repeat(long millis) {
    long spent = 0;
    long done = 0;
    long[] next = {batch};
    while (next[0] > 0) {
      batch = next[0];
      long start = System.nanoTime();
      if (pairwise) {
        pingPong(batch);
      } else {
        allreduce(batch);
      }
      long took = System.nanoTime() - start;
      spent += took;
      done += batch;
      next[0] = spent >= millis * 1_000_000 ? 0 : took < BATCH_NANOS ? batch * 2 : batch;
      world.broadcast(Span.of(next), 0);
    }
    return (double) spent / done;
  }

  private void pingPong(long times) {
    boolean first = world.rank() == 0;
    for (long i = 0; i < times; i++) {
      if (first) {
        world.send(in, 1, 0);
        world.receive(out, 1, 0);
      } else {
        world.receive(out, 0, 0);
        world.send(in, 0, 0);
      }
    }
  }

  private void allreduce(long times) {
    for (long i = 0; i < times; i++) {
      world.allreduce(in, out, Op.SUM);
    }
  }
}

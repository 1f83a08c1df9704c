package dev.lull.launcher.agent;

import dev.lull.control.FromRank;
import dev.lull.control.RecordCodec;
import dev.lull.control.ToRank;
import dev.lull.launcher.link.Outbox;
import dev.lull.launcher.link.ToLauncher;
import dev.lull.launcher.link.Uplink;
import dev.lull.launcher.output.Pump;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One rank's JVM. The launcher hears all that the rank said before it hears of its exit. */
final class RankProcess {
  static final RecordCodec<FromRank> FROM_RANK = new RecordCodec<>(FromRank.class);

  private static final Duration LAST_WORDS = Duration.ofMillis(200);

  private final int rank;
  private final Process process;
  private final Uplink uplink;
  private final Pump out;
  private final Pump err;

  /** Held while the rank's socket is being read. */
  private final Lock listening = new ReentrantLock();

  /** Noted while the rank lives, since nothing leads to them once it is gone. */
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

  RankProcess(int rank, Process process, boolean showsPrompts, Uplink uplink) {
    this.rank = rank;
    this.process = process;
    this.uplink = uplink;
    out = new Pump(process.getInputStream(), rank, false, showsPrompts, uplink);
    err = new Pump(process.getErrorStream(), rank, true, showsPrompts, uplink);
    Thread.ofPlatform().daemon().name("lull-exit").start(this::reportExit);
  }

  /** Carries messages both ways, until the rank closes its socket. */
  void converse(InputStream fromRank, OutputStream toRank, Outbox<ToRank> outbox)
      throws IOException {
    listening.lock();
    Thread writer =
        Thread.ofPlatform().daemon().name("lull-tell").start(() -> outbox.writeTo(toRank));
    try {
      while (true) {
        FromRank message = FROM_RANK.read(fromRank);
        if (message instanceof FromRank.Leaving || message instanceof FromRank.Failed) {
          noteDescendants();
        }
        uplink.send(new ToLauncher.Relayed(rank, message));
      }
    } finally {
      writer.interrupt();
      listening.unlock();
    }
  }

  void noteDescendants() {
    if (process.isAlive()) {
      descendants.addAll(process.descendants().toList());
    }
  }

  /** Gives the rank until {@code deadlineNanos} to exit, then kills it and what it started. */
  void end(long deadlineNanos) throws InterruptedException {
    if (!process.waitFor(Duration.ofNanos(Math.max(0, deadlineNanos - System.nanoTime())))) {
      noteDescendants();
      // Through the handle: the process's own method would close the pipes, with output in them.
      process.toHandle().destroyForcibly();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  void awaitExit() throws InterruptedException {
    process.waitFor();
  }

  void drain(long endedNanos) throws InterruptedException {
    out.drain(endedNanos);
    err.drain(endedNanos);
  }

  private void reportExit() {
    try {
      int exitCode = process.waitFor();
      String lastWords = exitCode == 0 ? "" : err.tail(LAST_WORDS);
      listening.lock();
      try {
        uplink.send(new ToLauncher.Exited(rank, exitCode, lastWords));
      } finally {
        listening.unlock();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}

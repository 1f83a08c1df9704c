package dev.lull.rank;

import dev.lull.control.FromRank;
import dev.lull.control.ToRank;
import dev.lull.transport.WaitPoint;
import dev.lull.transport.shm.PodMemory;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A job whose ranks all live in this JVM, with real rings and real sockets, and this in place of
 * the launcher and agents. A program that was started with plain {@code java} is such a job, of one
 * rank.
 */
public final class InProcessJob implements AutoCloseable {
  private static final String HOST = InetAddress.getLoopbackAddress().getHostAddress();

  private final String secret = UUID.randomUUID().toString();
  private final List<Rank> ranks = new ArrayList<>();
  private final SortedMap<Integer, ToRank.Address> joined = new TreeMap<>();
  private final Deque<Closeable> files = new ArrayDeque<>();

  /** A job of {@code size} ranks, which share memory in groups of {@code ranksPerPod}. */
  public InProcessJob(int size, int ranksPerPod) throws IOException {
    for (int first = 0; first < size; first += ranksPerPod) {
      int localSize = Math.min(ranksPerPod, size - first);
      Path directory = Files.createTempDirectory("lull");
      files.push(() -> Files.delete(directory));
      files.push(PodMemory.create(directory, localSize)::close);
      var welcome =
          new ToRank.Welcome(
              size, first, localSize, directory.toString(), HOST, secret, size, false);
      for (int local = 0; local < localSize; local++) {
        int number = first + local;
        ranks.add(new Rank(number, welcome, message -> on(number, message)));
      }
    }
  }

  /** One of the ranks, which has yet to join. */
  public Rank rank(int number) {
    return ranks.get(number);
  }

  private synchronized void on(int sender, FromRank message) {
    if (message instanceof FromRank.Join join) {
      joined.put(sender, new ToRank.Address(HOST, join.port(), join.tcpOnly()));
      if (joined.size() == ranks.size()) {
        var roster = new ToRank.Roster(List.copyOf(joined.values()));
        ranks.forEach(rank -> rank.on(roster));
      }
    } else if (message instanceof FromRank.Leaving leaving) {
      for (Rank rank : ranks) {
        if (rank.number() != sender) {
          rank.on(new ToRank.PeerLeaving(sender, leaving.farewells().contains(rank.number())));
        }
      }
    }
  }

  /** Ends all ranks, and deletes their files. */
  @Override
  public void close() {
    ranks.forEach(Rank::close);
    files.forEach(WaitPoint::discard);
  }
}

package dev.lull.launcher.attempt;

import dev.lull.launcher.link.ToLauncher.Wait;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds a deadlock in successive readings of the ranks' boards.
 *
 * <p>Boards are not read at one instant, so one reading proves nothing. A message in flight would
 * show as progress in a later one; only readings that stay the same for the whole timeout count.
 */
final class DeadlockWatch {
  private static final int READINGS_PER_TIMEOUT = 2;

  private final long timeoutMillis;
  private final int workers;
  private final SortedMap<Integer, Wait> reading = new TreeMap<>();
  private int answers;
  private List<Wait> previous = List.of();
  private long unchangedSince;
  private boolean reported;

  DeadlockWatch(long timeoutMillis, int workers) {
    this.timeoutMillis = timeoutMillis;
    this.workers = workers;
  }

  long pauseMillis() {
    return Math.ceilDiv(timeoutMillis, READINGS_PER_TIMEOUT);
  }

  /** Takes one worker's boards, and says whether that completes a reading. */
  boolean add(List<Wait> waits) {
    waits.forEach(wait -> reading.put(wait.rank(), wait));
    return ++answers % workers == 0;
  }

  /** Judges a complete reading, and describes each deadlock once. */
  Optional<String> judge(BitSet departed, long now) {
    List<Wait> waits = reading.values().stream().filter(w -> !departed.get(w.rank())).toList();
    if (waits.isEmpty() || !waits.stream().allMatch(Wait::stuck) || !waits.equals(previous)) {
      previous = waits;
      unchangedSince = now;
      reported = false;
      return Optional.empty();
    }
    if (reported || now - unchangedSince < timeoutMillis) {
      return Optional.empty();
    }
    reported = true;
    var text = new StringBuilder("possible deadlock: every rank has been blocked for ");
    text.append(Math.ceilDiv(timeoutMillis, 1000)).append(" s, with no message in flight");
    for (Wait wait : waits) {
      text.append("\n  rank ").append(wait.rank()).append(" waits for ").append(wait.waitsFor());
    }
    if (!departed.isEmpty()) {
      text.append("\n  ").append(Ranges.of("rank", departed)).append(" left the world");
    }
    return Optional.of(text.toString());
  }
}

package dev.lull.plan.lifecycle;

import dev.lull.plan.Trees;
import dev.lull.plan.children.Names;
import java.time.Duration;
import java.util.HexFormat;

/** How long to pause before another try. */
final class BackOff {
  private BackOff() {}

  /** Doubles from 2 s to a ceiling, less up to half, which keeps rival jobs out of step. */
  static Duration after(int tries, Duration ceiling, Names job) {
    long millis = Math.min(1000L << Math.min(tries, 20), ceiling.toMillis());
    long chance = HexFormat.fromHexDigitsToLong(Trees.digest(job.attemptId(tries)));
    return Duration.ofMillis(millis - chance % (millis / 2));
  }
}

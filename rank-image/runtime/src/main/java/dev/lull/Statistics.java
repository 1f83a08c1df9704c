package dev.lull;

import java.time.Duration;

/**
 * What a rank has spent since it started. Where several threads wait at once, the time counts once.
 *
 * @param spinning time in waits, on the first rung
 * @param yielding time in waits, on the second rung
 * @param resting time in waits, blocked or asleep
 * @param wakeUps how often a rest has ended
 * @param userCpu of the whole process, the JVM's own threads included
 * @param systemCpu likewise
 * @param contextSwitches likewise, voluntary or not
 */
public record Statistics(
    Duration spinning,
    Duration yielding,
    Duration resting,
    long wakeUps,
    Duration userCpu,
    Duration systemCpu,
    long contextSwitches) {

  /** User and system CPU time together. */
  public Duration cpu() {
    return userCpu.plus(systemCpu);
  }

  /** What was spent between an earlier reading and this one. */
  public Statistics since(Statistics earlier) {
    return new Statistics(
        spinning.minus(earlier.spinning),
        yielding.minus(earlier.yielding),
        resting.minus(earlier.resting),
        wakeUps - earlier.wakeUps,
        userCpu.minus(earlier.userCpu),
        systemCpu.minus(earlier.systemCpu),
        contextSwitches - earlier.contextSwitches);
  }
}

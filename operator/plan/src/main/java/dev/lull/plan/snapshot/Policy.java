package dev.lull.plan.snapshot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lull.crds.RunPolicy;
import dev.lull.crds.RunPolicy.CleanPodPolicy;
import dev.lull.plan.Trees;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job's runPolicy, filled in from its defaults and then from the built-in values. */
public record Policy(
    boolean suspend,
    int backoffLimit,
    int disruptionLimit,
    Duration startTimeout,
    Duration stopGrace,
    Optional<Duration> activeDeadline,
    Optional<Duration> timeToLive,
    CleanPodPolicy cleanPods) {

  /** Resolves a job's policy over that of its defaults. */
  public static Policy of(RunPolicy job, RunPolicy defaults) {
    RunPolicy set = layer(job, defaults);
    int backoffLimit = Objects.requireNonNullElse(set.backoffLimit(), 0);
    return new Policy(
        Objects.requireNonNullElse(set.suspend(), false),
        backoffLimit,
        Objects.requireNonNullElse(set.disruptionLimit(), backoffLimit),
        seconds(set.startTimeoutSeconds()).orElse(Duration.ofMinutes(10)),
        seconds(set.stopGraceSeconds()).orElse(Duration.ofSeconds(30)),
        seconds(set.activeDeadlineSeconds()),
        seconds(set.ttlSecondsAfterFinished()),
        Objects.requireNonNullElse(set.cleanPodPolicy(), CleanPodPolicy.RUNNING));
  }

  /** One policy over another, which may neither suspend nor give a time to live. */
  public static RunPolicy layer(RunPolicy higher, RunPolicy lower) {
    ObjectNode merged = Trees.of(lower).remove(List.of("suspend", "ttlSecondsAfterFinished"));
    return Trees.as(merged.setAll(Trees.of(higher)), RunPolicy.class);
  }

  private static Optional<Duration> seconds(@Nullable Integer seconds) {
    return Optional.ofNullable(seconds).map(Duration::ofSeconds);
  }
}

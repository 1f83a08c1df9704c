package dev.lull.plan.lifecycle;

import dev.lull.crds.Phase;
import dev.lull.plan.Notice;
import io.fabric8.kubernetes.api.model.Condition;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Builds conditions, keeping the transition time of each whose truth has not changed. */
record Conditions(List<Condition> before, long generation, Instant now) {
  private static final int MAX_MESSAGE_LENGTH = 4000;
  private static final String READY = "Ready";

  /** The reason that the Ready condition gives. */
  static String reason(List<Condition> conditions) {
    return conditions.stream()
        .filter(condition -> condition.getType().equals(READY))
        .map(Condition::getReason)
        .findFirst()
        .orElse("");
  }

  /** Bounds text from outside, keeping its start and its end. */
  static String clip(String text) {
    int length = text.codePointCount(0, text.length());
    if (length <= MAX_MESSAGE_LENGTH) {
      return text;
    }
    int half = MAX_MESSAGE_LENGTH / 2 - 2;
    return text.substring(0, text.offsetByCodePoints(0, half))
        + " … "
        + text.substring(text.offsetByCodePoints(0, length - half));
  }

  List<Condition> ofJob(Phase phase, Notice headline, boolean outdated) {
    String advice =
        phase.finished()
            ? "change spec.runId to run it again"
            : "the changes apply on resume, or with a new spec.runId";
    return List.of(
        of("Running", phase == Phase.RUNNING, headline),
        of("Succeeded", phase == Phase.SUCCEEDED, headline),
        of("Failed", phase == Phase.FAILED, headline),
        of("Suspended", phase == Phase.SUSPENDED, headline),
        of(
            "Outdated",
            outdated,
            new Notice(
                false,
                outdated ? "SpecChanged" : "SpecUnchanged",
                "The spec has changed since this run took its snapshot; " + advice)),
        of(READY, phase == Phase.SUCCEEDED, headline),
        of("Reconciling", !phase.finished() && phase != Phase.SUSPENDED, headline),
        of("Stalled", phase == Phase.FAILED, headline));
  }

  List<Condition> ofDefaults(Notice verdict) {
    return List.of(
        of(READY, !verdict.warning(), verdict), of("Stalled", verdict.warning(), verdict));
  }

  /** Ready always has the message; of the others, only those that hold. */
  private Condition of(String type, boolean holds, Notice why) {
    String status = holds ? "True" : "False";
    String since =
        before.stream()
            .filter(old -> old.getType().equals(type) && old.getStatus().equals(status))
            .map(Condition::getLastTransitionTime)
            .findFirst()
            .orElseGet(() -> now.truncatedTo(ChronoUnit.SECONDS).toString());
    return new Condition(
        since,
        holds || type.equals(READY) ? why.message() : "",
        generation,
        why.reason(),
        status,
        type);
  }
}

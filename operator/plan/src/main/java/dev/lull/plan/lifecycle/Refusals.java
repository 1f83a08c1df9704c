package dev.lull.plan.lifecycle;

import dev.lull.crds.Failure;
import dev.lull.crds.Progress.Stage;
import dev.lull.plan.Reasons;
import dev.lull.plan.Refusal;
import dev.lull.plan.group.Group;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/**
 * What follows when the API server admits only part of a group. The part is given back, so that two
 * jobs never each hold half of a quota, and the whole is tried again.
 */
final class Refusals {
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(20);
  private static final Duration LONGEST_WAIT_FOR_ROOM = Duration.ofMinutes(5);

  private Refusals() {}

  static void giveBack(Pass pass, Group group, Refusal refusal) {
    Draft status = pass.status;
    status.stage = Stage.IDLE;
    status.attemptUnused = group.members().isEmpty() && refusal.certain();
    if (refusal.invalid()) {
      Outcomes.fail(pass, Failure.of(Reasons.INVALID_SPEC, refusal.message()));
      return;
    }
    status.cause =
        Failure.of(
            refusal.overQuota() ? Reasons.QUOTA_EXCEEDED : Reasons.PODS_REFUSED,
            Conditions.clip(refusal.message()));
    status.startingSince =
        refusal.overQuota() ? null : Objects.requireNonNullElse(status.startingSince, pass.now);
    status.need = QuotaNeeds.learn(refusal, group, pass.snapshot().workers());
    status.retryTime = pass.now.plus(BackOff.after(++status.refusals, LONGEST_PAUSE, pass.names));
  }

  /** Whether to try again now. A job that a quota holds makes no write until it may fit. */
  static boolean worthRetrying(Pass pass) {
    Draft status = pass.status;
    if (status.retryTime != null && !pass.reached(status.retryTime)) {
      return false;
    }
    return status.need == null
        || QuotaNeeds.fits(status.need, pass.seen.quotas())
        || !pass.names.isOf(pass.snapshot().name(), Snapshots.next(pass))
        || pass.elapsed(status.retryTime, LONGEST_WAIT_FOR_ROOM);
  }

  /**
   * The failure of a job whose pods have been refused, not by a quota, for all its start timeout.
   */
  static Optional<Failure> timeout(Pass pass) {
    return Optional.ofNullable(pass.status.cause)
        .flatMap(cause -> Interruptions.startTimeout(pass, cause::message));
  }
}

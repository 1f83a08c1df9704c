package dev.lull.plan.lifecycle;

import dev.lull.crds.JobSpec;
import dev.lull.crds.MessagePassingJob;
import dev.lull.crds.Progress.Keep;
import dev.lull.crds.Progress.SnapshotRef;
import dev.lull.crds.Progress.Stage;
import dev.lull.plan.Action;
import dev.lull.plan.Notice;
import dev.lull.plan.Observation;
import dev.lull.plan.Plan;
import dev.lull.plan.Platform;
import dev.lull.plan.children.Names;
import dev.lull.plan.group.Group;
import dev.lull.plan.snapshot.Policy;
import io.fabric8.kubernetes.api.model.Condition;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of the planner: what it was told, and the plan so far. */
final class Pass {
  final Observation seen;
  final Platform platform;
  final JobSpec spec;
  final Names names;
  final Draft status;
  final Instant now;

  private final List<Action> actions = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();
  private Notice headline = new Notice(false, "Pending", "");
  private @Nullable Instant wakeAt;

  Pass(Observation seen, Platform platform) {
    this.seen = seen;
    this.platform = platform;
    this.spec = seen.job().getSpec();
    this.names = Names.of(seen.job());
    this.status = new Draft(seen.job().getStatus());
    this.now = seen.now().truncatedTo(ChronoUnit.MILLIS);
  }

  /** The job's runPolicy as it is now, over the defaults that its run works from. */
  Policy policy() {
    SnapshotRef snapshot = status.snapshot;
    boolean fixed =
        status.keep != Keep.NOTHING || status.stage != Stage.IDLE || status.phase.finished();
    return Policy.of(
        spec.runPolicy(),
        snapshot != null && fixed
            ? snapshot.runPolicy()
            : Policy.layer(seen.namespaceDefaults().runPolicy(), platform.defaults().runPolicy()));
  }

  /** The snapshot of the attempt under way. */
  SnapshotRef snapshot() {
    return Objects.requireNonNull(status.snapshot, "an attempt is recorded with its snapshot");
  }

  Group group() {
    return Group.of(names, status.attempt, snapshot().workers(), seen.pods());
  }

  /** Whether a time has come. If not, the job is planned again then: no timer outlives a pass. */
  boolean reached(Instant time) {
    if (!now.isBefore(time)) {
      return true;
    }
    if (wakeAt == null || time.isBefore(wakeAt)) {
      wakeAt = time;
    }
    return false;
  }

  /** Whether a period has passed since a time, if there is one. */
  boolean elapsed(@Nullable Instant since, Duration period) {
    return since != null && reached(since.plus(period));
  }

  void act(Action action) {
    actions.add(action);
  }

  /** Gives an Event. Call it only along with a change of status, so that it is given once. */
  void tell(boolean warning, String reason, String message) {
    notices.add(new Notice(warning, reason, Conditions.clip(message)));
  }

  /** Says why the job is as it is. A warning is an Event too, when its reason is new. */
  void explain(boolean warning, String reason, String message) {
    headline = new Notice(warning, reason, Conditions.clip(message));
  }

  Plan plan() {
    MessagePassingJob job = seen.job();
    List<Condition> before = job.getStatus().conditions();
    if (headline.warning() && !Conditions.reason(before).equals(headline.reason())) {
      notices.add(headline);
    }
    long generation = job.getMetadata().getGeneration();
    List<Condition> conditions =
        new Conditions(before, generation, now)
            .ofJob(status.phase, headline, Snapshots.outdated(this));
    return new Plan(
        status.build(generation, conditions), List.copyOf(actions), List.copyOf(notices), wakeAt);
  }
}

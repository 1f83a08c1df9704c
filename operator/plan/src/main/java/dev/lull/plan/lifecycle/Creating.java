package dev.lull.plan.lifecycle;

import dev.lull.crds.Failure;
import dev.lull.crds.Progress.Keep;
import dev.lull.crds.Progress.Made;
import dev.lull.crds.Progress.Stage;
import dev.lull.plan.Refusal;
import dev.lull.plan.children.Children;
import dev.lull.plan.group.Group;
import dev.lull.plan.group.Member;
import dev.lull.plan.snapshot.Snapshot;
import java.util.Set;
import java.util.stream.Collectors;

/** Creates the launcher and the workers together, so that a gang scheduler sees them all. */
final class Creating {
  private Creating() {}

  /** Remembers which of the objects that pods need are now known to exist. */
  static void recordMade(Pass pass, Group group) {
    Refusal refusal = pass.seen.refusal();
    if (!group.members().isEmpty()) {
      pass.status.made = Made.SOURCE;
    } else if (refusal != null && refusal.made().includes(pass.status.made)) {
      pass.status.made = refusal.made();
    }
  }

  static void advance(Pass pass, Group group) {
    Draft status = pass.status;
    Refusal refusal = pass.seen.refusal();
    if (refusal != null) {
      Refusals.giveBack(pass, group, refusal);
    } else if (group.missing().isEmpty()) {
      status.stage = Stage.STARTING;
      status.keep = Keep.EVERYTHING;
      status.stopWaiting();
      pass.tell(
          false,
          "Created",
          "Created the launcher and %d worker(s) of attempt %d"
              .formatted(group.workers().size(), status.attempt));
    } else {
      Set<String> existing = group.members().stream().map(Member::name).collect(Collectors.toSet());
      // With its snapshot gone, the group cannot be completed; no rank has run, so begin again.
      Snapshots.recorded(pass)
          .ifPresentOrElse(
              snapshot -> ask(pass, snapshot, existing), () -> status.stage = Stage.IDLE);
    }
  }

  static void ask(Pass pass, Snapshot snapshot, Set<String> existing) {
    Children children =
        new Children(
            pass.seen.job(),
            snapshot,
            pass.snapshot().name(),
            pass.status.attempt,
            pass.policy().stopGrace());
    pass.act(children.create(pass.platform, pass.status.made, existing));
    Failure refused = pass.status.cause;
    if (refused == null) {
      pass.explain(false, "Creating", "Creating the pods");
    } else {
      pass.explain(true, refused.reason(), refused.message());
    }
  }
}

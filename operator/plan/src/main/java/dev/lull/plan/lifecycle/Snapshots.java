package dev.lull.plan.lifecycle;

import dev.lull.crds.JobSpec;
import dev.lull.crds.Progress.Keep;
import dev.lull.crds.Progress.Made;
import dev.lull.crds.Progress.SnapshotRef;
import dev.lull.crds.Progress.Stage;
import dev.lull.plan.Action;
import dev.lull.plan.Trees;
import dev.lull.plan.children.Revisions;
import dev.lull.plan.snapshot.Policy;
import dev.lull.plan.snapshot.Snapshot;
import java.util.Optional;

/** Chooses, records and finds again the snapshot that an attempt works from. */
final class Snapshots {
  private Snapshots() {}

  /** The snapshot for the next attempt. One that somebody deleted is taken afresh. */
  static Snapshot next(Pass pass) {
    Snapshot current = current(pass);
    return switch (pass.status.keep) {
      case NOTHING -> current;
      case DEFAULTS -> recorded(pass).map(old -> old.withSpec(pass.spec)).orElse(current);
      case EVERYTHING -> recorded(pass).orElse(current);
    };
  }

  /** The snapshot that status names. */
  static Optional<Snapshot> recorded(Pass pass) {
    SnapshotRef recorded = pass.status.snapshot;
    if (recorded == null) {
      return Optional.empty();
    }
    return Optional.of(current(pass))
        .filter(current -> pass.names.isOf(recorded.name(), current))
        .or(() -> pass.seen.storedSnapshot().get().map(Revisions::load));
  }

  /** Names a snapshot in status, in place of any other. */
  static void record(Pass pass, Snapshot snapshot) {
    SnapshotRef old = pass.status.snapshot;
    if (old != null && pass.names.isOf(old.name(), snapshot)) {
      return;
    }
    if (old != null) {
      pass.act(new Action.DropSnapshot(old.name()));
    }
    if (pass.status.made == Made.SOURCE) {
      pass.status.made = Made.NETWORK_POLICY; // Each snapshot has a source of its own.
    }
    JobSpec spec = snapshot.spec();
    pass.status.snapshot =
        new SnapshotRef(
            pass.names.snapshot(pass.status.attempt, snapshot),
            Trees.digest(spec),
            spec.workers(),
            spec.ranksPerWorker(),
            Policy.layer(snapshot.namespace().runPolicy(), snapshot.cluster().runPolicy()));
  }

  /** Whether the spec has changes that the run will not pick up by itself. */
  static boolean outdated(Pass pass) {
    Draft status = pass.status;
    boolean fixed =
        status.keep == Keep.EVERYTHING || status.stage != Stage.IDLE || status.phase.finished();
    return fixed
        && status.snapshot != null
        && !status.snapshot.specDigest().equals(Trees.digest(pass.spec.workload()));
  }

  private static Snapshot current(Pass pass) {
    return Snapshot.take(pass.spec, pass.seen.namespaceDefaults(), pass.platform);
  }
}

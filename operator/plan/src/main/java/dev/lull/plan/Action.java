package dev.lull.plan;

import dev.lull.crds.Progress.Made;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One change to the cluster. Taking it twice does no harm. */
public sealed interface Action {
  /**
   * Creates what is missing of an attempt, in this order, and stops at the first refusal.
   *
   * @param made what earlier tries made, and a full quota therefore cannot refuse
   * @param secret to be filled with random bytes
   * @param source the inline program, to be owned by the snapshot
   */
  record CreateGroup(
      Made made,
      ControllerRevision snapshot,
      Secret secret,
      @Nullable NetworkPolicy networkPolicy,
      @Nullable ConfigMap source,
      List<Pod> pods)
      implements Action {}

  /** Sets one annotation of a pod. */
  record Annotate(Pod pod, String key, String value) implements Action {}

  /** Asks the launcher for its report, for a later observation. */
  record FetchReport(String launcherIp, String attemptId) implements Action {}

  /** Ends a pod's containers gracefully, and keeps the pod with its logs. */
  record Halt(Pod pod) implements Action {
    /** The activeDeadlineSeconds that does it: the one way to stop a pod without deleting it. */
    public static final long DEADLINE_SECONDS = 1;
  }

  /** Deletes a pod gracefully. */
  record Delete(Pod pod) implements Action {}

  /** Takes Lull's finalizer off a pod, which has nothing more to tell. */
  record Release(Pod pod) implements Action {}

  /** Deletes a snapshot that no attempt will use again. */
  record DropSnapshot(String name) implements Action {}

  /** Deletes the job, whose time to live is over. */
  record DeleteJob() implements Action {}
}

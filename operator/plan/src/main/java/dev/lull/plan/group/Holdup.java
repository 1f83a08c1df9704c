package dev.lull.plan.group;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Why a group's ranks have not joined yet.
 *
 * @param trouble whether it is likely to need someone's attention
 */
public record Holdup(String reason, String message, boolean trouble) {
  private static final Set<String> PULL_ERRORS =
      Set.of("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull");
  private static final Set<String> ORDINARY_WAITS = Set.of("ContainerCreating", "PodInitializing");

  /** The most telling cause among the group's pods. */
  public static Holdup of(Group group) {
    if (group.members().stream().anyMatch(Member::gated)) {
      return new Holdup("Queued", "The pods wait for a queue to admit them", false);
    }
    return group.members().stream()
        .flatMap(member -> unschedulable(member).or(() -> stuckContainer(member)).stream())
        .findFirst()
        .orElseGet(
            () ->
                new Holdup(
                    "Starting", "Waiting for the pods to start and the ranks to join", false));
  }

  /** This cause with the first pod that is late, which changes too often for a condition. */
  public String inDetail(Group group) {
    if (trouble) {
      return message;
    }
    return group.members().stream()
        .filter(member -> !member.running())
        .map(
            member ->
                "Pod %1$s has not started; see kubectl describe pod %1$s".formatted(member.name()))
        .findFirst()
        .orElse(
            "Every pod runs; check that each rank calls Lull.world(), and that workers can reach the launcher");
  }

  private static Optional<Holdup> unschedulable(Member member) {
    return member
        .condition("PodScheduled", "False")
        .filter(condition -> "Unschedulable".equals(condition.getReason()))
        .map(condition -> trouble("Unschedulable", member, condition.getMessage()));
  }

  private static Optional<Holdup> stuckContainer(Member member) {
    return member
        .allContainers()
        .map(container -> container.getState().getWaiting())
        .filter(
            waiting ->
                waiting != null
                    && waiting.getReason() != null
                    && !ORDINARY_WAITS.contains(waiting.getReason()))
        .map(
            waiting ->
                trouble(
                    PULL_ERRORS.contains(waiting.getReason())
                        ? "ImagePullFailed"
                        : "ContainerNotStarted",
                    member,
                    Objects.requireNonNullElse(waiting.getMessage(), waiting.getReason())))
        .findFirst();
  }

  private static Holdup trouble(String reason, Member member, String detail) {
    return new Holdup(reason, "Pod %s: %s".formatted(member.name(), detail), true);
  }
}

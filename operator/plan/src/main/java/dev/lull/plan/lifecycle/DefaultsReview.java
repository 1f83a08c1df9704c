package dev.lull.plan.lifecycle;

import dev.lull.crds.DefaultsStatus;
import dev.lull.crds.MessagePassingDefaults;
import dev.lull.plan.Notice;
import dev.lull.plan.snapshot.Checks;
import java.time.Instant;

/** Gives a namespace's defaults their status, by the same checks that hold its jobs up. */
public final class DefaultsReview {
  private DefaultsReview() {}

  /** The status that these defaults should have. */
  public static DefaultsStatus of(MessagePassingDefaults defaults, Instant now) {
    Notice verdict =
        Checks.ofNamespace(defaults.getSpec())
            .map(mistake -> new Notice(true, mistake.reason(), Conditions.clip(mistake.message())))
            .orElseGet(
                () ->
                    new Notice(
                        false,
                        "Valid",
                        Conditions.clip(
                            String.join("\n", Checks.warningsOfNamespace(defaults.getSpec())))));
    long generation = defaults.getMetadata().getGeneration();
    return new DefaultsStatus(
        generation,
        new Conditions(defaults.getStatus().conditions(), generation, now).ofDefaults(verdict));
  }
}

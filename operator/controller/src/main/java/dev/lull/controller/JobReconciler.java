package dev.lull.controller;

import dev.lull.crds.MessagePassingJob;
import dev.lull.plan.Action;
import dev.lull.plan.Observation;
import dev.lull.plan.Plan;
import dev.lull.plan.Platform;
import dev.lull.plan.lifecycle.Planner;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import io.javaoperatorsdk.operator.processing.retry.GradualRetry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Keeps every job where its plan says. Each pass observes, decides, writes status, and acts. */
@ControllerConfiguration(name = "jobs")
@GradualRetry(maxAttempts = Integer.MAX_VALUE, initialInterval = 1000, maxInterval = 30_000)
public class JobReconciler implements Reconciler<MessagePassingJob> {
  /** Long enough for the watch to bring the newer job. */
  private static final Duration CATCH_UP = Duration.ofMillis(250);

  private final Planner planner;
  private final Observer observer;
  private final StatusWriter statuses;
  private final Effects effects;
  private final Creator creator;

  JobReconciler(
      Platform platform,
      Observer observer,
      StatusWriter statuses,
      Effects effects,
      Creator creator) {
    this.planner = new Planner(platform);
    this.observer = observer;
    this.statuses = statuses;
    this.effects = effects;
    this.creator = creator;
  }

  @Override
  public List<EventSource<?, MessagePassingJob>> prepareEventSources(
      EventSourceContext<MessagePassingJob> context) {
    return observer.watch(context);
  }

  @Override
  public UpdateControl<MessagePassingJob> reconcile(
      MessagePassingJob job, Context<MessagePassingJob> context) {
    Observation seen = observer.observe(job);
    while (true) {
      Plan plan = planner.plan(seen);
      MessagePassingJob written = statuses.commit(seen.job(), plan, context).orElse(null);
      if (written == null) {
        return againAfter(CATCH_UP);
      }
      Action.CreateGroup group = effects.take(written, plan.actions()).orElse(null);
      if (group == null) {
        return plan.wakeAt() == null
            ? UpdateControl.noUpdate()
            : againAfter(Duration.between(Instant.now(), plan.wakeAt()));
      }
      Creator.Result result = creator.create(written, group);
      seen = seen.afterCreating(written, result.pods(), result.refusal(), Instant.now());
    }
  }

  private static UpdateControl<MessagePassingJob> againAfter(Duration delay) {
    return UpdateControl.<MessagePassingJob>noUpdate()
        .rescheduleAfter(Math.max(0, delay.toMillis()) + 1);
  }
}

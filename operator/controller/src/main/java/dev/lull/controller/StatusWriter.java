package dev.lull.controller;

import dev.lull.crds.MessagePassingJob;
import dev.lull.plan.Plan;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import jakarta.inject.Singleton;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stores a plan's status, which is what permits its actions. */
@Singleton
class StatusWriter {
  private final KubernetesClient client;
  private final Events events;
  private final Metrics metrics;

  StatusWriter(KubernetesClient client, Events events, Metrics metrics) {
    this.client = client;
    this.events = events;
    this.metrics = metrics;
  }

  /** The job with the plan's status, or nothing if the plan was made for an outdated copy of it. */
  Optional<MessagePassingJob> commit(
      MessagePassingJob job, Plan plan, Context<MessagePassingJob> context) {
    if (plan.status().equals(job.getStatus())) {
      return plan.actions().isEmpty() || isCurrent(job) ? Optional.of(job) : Optional.empty();
    }
    MessagePassingJob written;
    try {
      written = write(client, job, plan.status());
    } catch (KubernetesClientException e) {
      if (e.getCode() == HttpURLConnection.HTTP_CONFLICT
          || e.getCode() == HttpURLConnection.HTTP_NOT_FOUND) {
        return Optional.empty();
      }
      throw e;
    }
    context
        .eventSourceRetriever()
        .getControllerEventSource()
        .handleRecentResourceUpdate(ResourceID.fromResource(job), written, job);
    plan.notices().forEach(notice -> events.give(written, notice));
    metrics.count(job.getStatus(), plan.status());
    return Optional.of(written);
  }

  /** Replaces a status and nothing else, unless the resource has changed since it was read. */
  static <R extends HasMetadata> R write(KubernetesClient client, R resource, Object status) {
    var patch =
        List.of(
            Map.of(
                "op",
                "replace",
                "path",
                "/metadata/resourceVersion",
                "value",
                resource.getMetadata().getResourceVersion()),
            Map.of("op", "add", "path", "/status", "value", status));
    return client
        .resource(resource)
        .subresource("status")
        .patch(PatchContext.of(PatchType.JSON), client.getKubernetesSerialization().asJson(patch));
  }

  private boolean isCurrent(MessagePassingJob job) {
    MessagePassingJob live = client.resource(job).get();
    return live != null
        && live.getMetadata().getResourceVersion().equals(job.getMetadata().getResourceVersion());
  }
}

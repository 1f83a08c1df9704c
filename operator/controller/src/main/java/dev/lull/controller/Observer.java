package dev.lull.controller;

import dev.lull.crds.DefaultsSpec;
import dev.lull.crds.JobStatus;
import dev.lull.crds.MessagePassingDefaults;
import dev.lull.crds.MessagePassingJob;
import dev.lull.crds.Progress;
import dev.lull.plan.Observation;
import dev.lull.plan.children.Labels;
import dev.lull.plan.children.Ownership;
import dev.lull.plan.children.Role;
import dev.lull.plan.lifecycle.Planner;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.javaoperatorsdk.operator.api.config.informer.InformerEventSourceConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import io.javaoperatorsdk.operator.processing.event.source.informer.InformerEventSource;
import io.javaoperatorsdk.operator.processing.event.source.informer.TransformingItemStore;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what the planner needs. Caches serve nearly all of it; but they lag, so where a wrong
 * answer could not be undone, the API server is asked.
 */
@Singleton
class Observer {
  private static final String BY_JOB = "job";

  private final KubernetesClient client;
  private final Reports reports;
  private final Orphans orphans;
  private final Metrics metrics;
  private volatile @Nullable Caches caches;

  private record Caches(
      InformerEventSource<Pod, MessagePassingJob> pods,
      InformerEventSource<MessagePassingDefaults, MessagePassingJob> defaults,
      InformerEventSource<ResourceQuota, MessagePassingJob> quotas) {}

  Observer(KubernetesClient client, Reports reports, Orphans orphans, Metrics metrics) {
    this.client = client;
    this.reports = reports;
    this.orphans = orphans;
    this.metrics = metrics;
  }

  /** The sources of change that make a job be planned again. */
  List<EventSource<?, MessagePassingJob>> watch(EventSourceContext<MessagePassingJob> context) {
    var pods =
        new InformerEventSource<>(
            InformerEventSourceConfiguration.from(Pod.class, MessagePassingJob.class)
                .withNamespacesInheritedFromController()
                .withLabelSelector(Labels.JOB)
                .withInformerListLimit(100L)
                .withItemStore(new TransformingItemStore<>(Observer::slim))
                .withSecondaryToPrimaryMapper((Pod pod) -> Set.of(jobOf(pod)))
                .build(),
            context);
    pods.addIndexers(Map.of(BY_JOB, pod -> List.of(jobOf(pod).toString())));
    Caches all =
        new Caches(
            pods,
            forWaitingJobs(MessagePassingDefaults.class, context),
            forWaitingJobs(ResourceQuota.class, context));
    caches = all;
    orphans.watch(pods, context.getPrimaryCache());
    metrics.watch(context.getPrimaryCache());
    return List.of(pods, all.defaults(), all.quotas(), reports.arrivals());
  }

  Observation observe(MessagePassingJob job) {
    Caches cached = Objects.requireNonNull(caches);
    String namespace = job.getMetadata().getNamespace();
    // A job applied together with its defaults must not miss them.
    Optional<MessagePassingDefaults> defaults =
        waiting(job)
            ? Optional.ofNullable(
                client
                    .resources(MessagePassingDefaults.class)
                    .inNamespace(namespace)
                    .withName(MessagePassingDefaults.NAME)
                    .get())
            : cached.defaults().get(new ResourceID(MessagePassingDefaults.NAME, namespace));
    return new Observation(
        job,
        pods(job, cached),
        labelled(job, cached)
            .filter(pod -> !Ownership.owns(job, pod))
            .filter(
                pod -> Role.WORKER.label().equals(pod.getMetadata().getLabels().get(Labels.ROLE)))
            .toList(),
        defaults.map(MessagePassingDefaults::getSpec).orElse(DefaultsSpec.NONE),
        cached.quotas().list(namespace).toList(),
        () ->
            Optional.ofNullable(job.getStatus().progress())
                .map(Progress::snapshot)
                .map(
                    snapshot ->
                        client
                            .apps()
                            .controllerRevisions()
                            .inNamespace(namespace)
                            .withName(snapshot.name())
                            .get())
                .filter(revision -> Ownership.owns(job, revision)),
        reports.latest(job),
        null,
        Instant.now());
  }

  static ResourceID jobOf(Pod pod) {
    return new ResourceID(
        pod.getMetadata().getLabels().get(Labels.JOB), pod.getMetadata().getNamespace());
  }

  private static Stream<Pod> labelled(MessagePassingJob job, Caches cached) {
    return cached.pods().byIndex(BY_JOB, ResourceID.fromResource(job).toString()).stream();
  }

  private List<Pod> pods(MessagePassingJob job, Caches cached) {
    Map<String, Pod> pods = new TreeMap<>();
    labelled(job, cached)
        .filter(pod -> Ownership.owns(job, pod))
        .forEach(pod -> pods.put(pod.getMetadata().getName(), pod));
    for (String name : Planner.podsThatMatter(job)) {
      pods.computeIfAbsent(
          name,
          _ -> {
            Pod live =
                client.pods().inNamespace(job.getMetadata().getNamespace()).withName(name).get();
            return live != null && Ownership.owns(job, live) ? live : null;
          });
    }
    return List.copyOf(pods.values());
  }

  /** Watches a kind whose changes concern the jobs of its namespace that wait for pods. */
  private static <R extends HasMetadata> InformerEventSource<R, MessagePassingJob> forWaitingJobs(
      Class<R> kind, EventSourceContext<MessagePassingJob> context) {
    return new InformerEventSource<>(
        InformerEventSourceConfiguration.from(kind, MessagePassingJob.class)
            .withNamespacesInheritedFromController()
            .withPrimaryToSecondaryMapper(_ -> Set.of()) // Spares an index that nothing reads.
            .withSecondaryToPrimaryMapper(
                (R changed) ->
                    context
                        .getPrimaryCache()
                        .list(changed.getMetadata().getNamespace(), Observer::waiting)
                        .map(ResourceID::fromResource)
                        .collect(Collectors.toSet()))
            .build(),
        context);
  }

  private static boolean waiting(MessagePassingJob job) {
    JobStatus status = job.getStatus();
    boolean finished =
        status.phase() != null
            && status.phase().finished()
            && status.runId().equals(job.getSpec().runId());
    return !finished
        && !Objects.equals(job.getSpec().runPolicy().suspend(), true)
        && (status.progress() == null || status.progress().stage() == Progress.Stage.IDLE);
  }

  /** Drops what nothing reads, which is most of a pod. */
  static Pod slim(Pod pod) {
    pod.getMetadata().setManagedFields(List.of());
    pod.getSpec().setVolumes(List.of());
    for (Container container : pod.getSpec().getContainers()) {
      container.setEnv(List.of());
      container.setVolumeMounts(List.of());
    }
    return pod;
  }
}

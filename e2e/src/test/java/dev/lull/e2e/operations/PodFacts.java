package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;
import static dev.lull.e2e.harness.Resource.condition;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Namespace;
import java.util.Set;

/** What tests ask of pods, and do to them. */
final class PodFacts {
  private PodFacts() {}

  static String name(JsonNode object) {
    return object.at("/metadata/name").asText();
  }

  static boolean finished(JsonNode pod) {
    return Set.of("Succeeded", "Failed").contains(pod.at("/status/phase").asText());
  }

  /** Evicts a pod as {@code kubectl drain} does. */
  static void evict(Namespace namespace, String pod) {
    String path = "/api/v1/namespaces/%s/pods/%s/eviction".formatted(namespace.name(), pod);
    String eviction =
        "{\"apiVersion\": \"policy/v1\", \"kind\": \"Eviction\", \"metadata\": {\"name\": \"%s\"}}"
            .formatted(pod);
    namespace.kubectl("create", "--raw", path, "-f", "-").withInput(eviction).output();
  }

  /** Waits until no pod of the job runs, or is held by the operator. */
  static void awaitRest(Job job) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(job.pods())
                    .allMatch(pod -> finished(pod) && !pod.path("metadata").has("finalizers")));
  }

  /** Waits for the job's Ready condition to give this reason, and returns the job. */
  static JsonNode awaitReason(Job job, String reason) {
    return job.await(
        "to say " + reason,
        object -> condition(object, "Ready").path("reason").asText().equals(reason));
  }
}

package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.cluster.Release;
import dev.lull.e2e.harness.Yaml;
import java.util.List;

/** The operator's own pods. */
record Operator(Release release) {
  /** The pod that holds the lease, once one that exists does. */
  String awaitLeader() {
    return eventually()
        .until(
            this::leaseHolder,
            holder ->
                pods().stream()
                    .anyMatch(
                        pod ->
                            PodFacts.name(pod).equals(holder)
                                && !pod.path("metadata").has("deletionTimestamp")));
  }

  List<JsonNode> pods() {
    return Yaml.parseJson(release.kubectl("get", "pods", "-o", "json").output())
        .path("items")
        .valueStream()
        .toList();
  }

  /** Deletes the leader with no time to finish what it is doing. */
  void killLeader() {
    release.kubectl("delete", "pod", awaitLeader(), "--force", "--grace-period=0").output();
  }

  void stop() {
    release.kubectl("scale", "deployment", "lull", "--replicas=0").output();
    eventually().until(() -> pods().isEmpty());
  }

  /** What the leader tells Prometheus. */
  String metrics() {
    return release
        .kubectl(
            "get",
            "--raw",
            "/api/v1/namespaces/%s/pods/%s:8080/proxy/metrics"
                .formatted(Release.NAMESPACE, awaitLeader()))
        .output();
  }

  private String leaseHolder() {
    return release
        .kubectl("get", "lease", "lull", "-o", "jsonpath={.spec.holderIdentity}")
        .run()
        .out();
  }
}

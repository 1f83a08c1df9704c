package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import dev.lull.e2e.harness.Yaml;
import org.junit.jupiter.api.Test;

@OnCluster
class FailureTest {
  /** kubeflow/mpi-operator 647 and 45. */
  @Test
  void anEvictedLauncherStopsEveryRankAndTheJobRunsOnlyOnce(Namespace namespace) {
    Job job =
        new Obedient(namespace)
            .run("once", "hold", "runPolicy: {backoffLimit: 0, cleanPodPolicy: None}");
    job.awaitLog("obeys hold");

    PodFacts.evict(namespace, "once-1-launcher");

    JsonNode status = job.awaitFailed();
    assertThat(status.at("/failure/reason").asText()).isEqualTo("Evicted");
    assertThat(status.at("/failure/pod").asText()).isEqualTo("once-1-launcher");
    PodFacts.awaitRest(job);
    assertThat(job.pods()).map(PodFacts::name).containsExactly("once-1-worker-0");
  }

  /** kubeflow/trainer 1768 and 1186; kubeflow/mpi-operator 354. */
  @Test
  void eachLimitAllowsItsRestartsAndTheLastFailureIsKeptAndFinal(Namespace namespace) {
    Job job =
        new Obedient(namespace)
            .run(
                "thrice",
                "hold,throw",
                "{ranksPerWorker: 2, runPolicy: {backoffLimit: 1, disruptionLimit: 1}}");
    job.awaitLog("obeys hold");

    namespace.kubectl("delete", "pod", "thrice-1-worker-0", "--wait=false").output();

    JsonNode status = job.awaitFailed();
    assertThat(status.path("attempt").asInt()).isEqualTo(3);
    assertThat(status.path("restarts")).isEqualTo(Yaml.parse("{disruptions: 1, failures: 1}"));
    assertThat(status.at("/failure/rank").asInt()).isEqualTo(1);
    assertThat(status.at("/failure/message").asText()).contains("thrown on order");
    PodFacts.awaitRest(job);
    eventually()
        .untilAsserted(
            () ->
                assertThat(job.pods())
                    .map(PodFacts::name)
                    .containsExactly("thrice-3-launcher", "thrice-3-worker-0"));
    assertThat(job.log()).contains("thrown on order");

    namespace.kubectl("delete", "pods", "--all").output();
    job.patch("spec: {runPolicy: {backoffLimit: 9}}");
    assertThat(job.awaitFailed().path("attempt").asInt()).isEqualTo(3);
    assertThat(job.pods()).isEmpty();
  }

  @Test
  void aDeadlineStopsRanksInGoodOrderAndKeepsTheirOutput(Namespace namespace) {
    Job job =
        new Obedient(namespace)
            .run(
                "late",
                "hold",
                "{workers: 2, runPolicy: {backoffLimit: 3, stopGraceSeconds: 120}}");
    job.awaitLog("rank 0 obeys hold");
    job.awaitLog("rank 1 obeys hold");

    job.patch("spec: {runPolicy: {activeDeadlineSeconds: 1}}");

    assertThat(job.awaitFailed().at("/failure/reason").asText()).isEqualTo("DeadlineExceeded");
    PodFacts.awaitRest(job);
    assertThat(job.log()).contains("rank 0 stopped in good order", "rank 1 stopped in good order");
  }

  @Test
  void runningOutOfMemoryIsCalledThat(Namespace namespace) {
    Job job =
        new Obedient(namespace)
            .run(
                "greedy",
                "gorge",
                "{program: {jvmOptions: [-Xmx2g]}, resources: {limits: {memory: 256Mi}}}");

    JsonNode failure = job.awaitFailed().path("failure");

    assertThat(failure.path("reason").asText()).as("%s", failure).isEqualTo("OutOfMemory");
    assertThat(failure.path("pod").asText()).isEqualTo("greedy-1-worker-0");
  }

  /** kubeflow/mpi-operator 480. */
  @Test
  void sidecarsNeitherKeepAJobRunningNorOutliveIt(Namespace namespace) {
    String sidecar =
        "{name: mesh, image: 'lull/rank:0.1.0', command: [java, -cp, /app/obey.jar, Sidecar], volumeMounts: [{name: app, mountPath: /app}]}";
    var obedient = new Obedient(namespace);
    Job job =
        obedient.run(
            "meshed",
            "finish",
            """
        workerTemplate: {spec: {containers: [%1$s]}}
        launcherTemplate: {spec: {containers: [%1$s], volumes: [{name: app, configMap: {name: obedient}}]}}
        """
                .formatted(sidecar));

    job.awaitSucceeded();

    PodFacts.awaitRest(job);
    assertThat(job.log()).contains("obeys finish");
  }
}

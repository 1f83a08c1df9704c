package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.harness.Admin;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@OnCluster
@Isolated("stops and upgrades the operator")
class UpgradeTest {
  /** kubeflow/mpi-operator 643, 644 and 674. */
  @Test
  void anOutageAndAnUpgradeLoseNoOutcomeOrTimerAndLeaveARunningJobUntouched(
      Namespace namespace, Admin admin) {
    var operator = new Operator(admin.release());
    var obedient = new Obedient(namespace);
    Job running = obedient.run("running", "hold", "{}");
    Job ending = obedient.run("ending", "hold", "runPolicy: {backoffLimit: 3}");
    Job expiring = obedient.run("expiring", "finish", "parameters: {idle.polcy: block}");
    for (Job job : List.of(running, ending)) {
      job.await("to show its ranks' parameters", object -> object.path("status").has("parameters"));
    }
    expiring.awaitFailed();
    String version = running.get().at("/metadata/resourceVersion").asText();
    List<JsonNode> pods = running.pods().stream().map(pod -> pod.at("/metadata/uid")).toList();

    try {
      operator.stop();
      expiring.patch("spec: {runPolicy: {ttlSecondsAfterFinished: 1}}");
      obedient.release(ending);
      namespace
          .kubectl("delete", "pods", "--selector=lull.dev/job=ending", "--wait=false")
          .output();
    } finally {
      admin.upgrade(
          """
          watchNamespaces: [%s]
          networkPolicy: {enabled: true, egress: true}
          defaults: {parameters: {idle.policy: block}, workerTemplate: {metadata: {annotations: {note: '$(HOME) ${x}'}}}}
          """
              .formatted(namespace.name()));
    }

    assertThat(ending.awaitSucceeded().path("attempt").asInt()).isEqualTo(1);
    eventually()
        .untilAsserted(
            () ->
                assertThat(namespace.list("mpj"))
                    .map(PodFacts::name)
                    .containsExactly("ending", "running"));

    Job fresh = obedient.run("fresh", "finish", "{}");
    fresh.awaitSucceeded();
    assertThat(fresh.pods("worker").getFirst().at("/metadata/annotations/note").asText())
        .isEqualTo("$(HOME) ${x}");
    assertThat(namespace.list("networkpolicies")).hasSize(1);
    eventually()
        .untilAsserted(
            () ->
                assertThat(operator.metrics())
                    .contains(
                        "lull_jobs{cpu_class=\"Oversubscribed\",phase=\"Running\"} 1.0",
                        "lull_jobs{cpu_class=\"Oversubscribed\",phase=\"Succeeded\"} 2.0",
                        "lull_job_start_seconds_count",
                        "lull_job_restarts_total"));

    assertThat(running.get().at("/metadata/resourceVersion").asText()).isEqualTo(version);
    assertThat(running.pods().stream().map(pod -> pod.at("/metadata/uid"))).isEqualTo(pods);
    obedient.release(running);
    assertThat(running.awaitSucceeded().path("attempt").asInt()).isEqualTo(1);
  }
}

package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;
import static dev.lull.e2e.harness.Resource.condition;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.lull.e2e.harness.Admin;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Manifest;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import dev.lull.e2e.harness.Resource;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnCluster
class StartTest {
  /** kubeflow/mpi-operator 443 and 608; kubeflow/trainer 3783, 1617 and 1101. */
  @Test
  void aLongNamedGroupStartsWithoutDnsOnceItsLastPodFindsANode(Namespace namespace, Admin admin) {
    namespace
        .kubectl(
            "label", "namespace", namespace.name(), "pod-security.kubernetes.io/enforce=restricted")
        .output();
    String label = "test.lull.dev/" + namespace.name();
    Job job =
        new Obedient(namespace)
            .run(
                "a-name-that-fills-a-label-".repeat(3).substring(0, 63),
                "finish",
                """
        workers: 2
        workerTemplate: {spec: {dnsPolicy: None, dnsConfig: {nameservers: [127.0.0.1]}}}
        launcherTemplate: {spec: {dnsPolicy: None, dnsConfig: {nameservers: [127.0.0.1]}, nodeSelector: {%s: here}}}
        """
                    .formatted(label));

    PodFacts.awaitReason(job, "Unschedulable");
    eventually()
        .untilAsserted(
            () ->
                assertThat(job.pods("worker"))
                    .hasSize(2)
                    .allMatch(pod -> pod.at("/status/phase").asText().equals("Running")));
    JsonNode waiting = job.get();
    assertThat(waiting.at("/status/phase").asText()).isEqualTo("Pending");
    assertThat(condition(waiting, "Ready").path("message").asText())
        .contains("-launcher", "selector");
    assertThat(job.events())
        .anyMatch(event -> event.path("reason").asText().equals("Unschedulable"));

    namespace.kubectl("label", "nodes", "--all", label + "=here").output();
    try {
      assertThat(job.awaitSucceeded().path("attempt").asInt()).isEqualTo(1);
    } finally {
      admin.release().kubectl("label", "nodes", "--all", label + "-").output();
    }
  }

  /** kubeflow/mpi-operator 53. */
  @Test
  void jobsThatAQuotaRefusesSaySoHoldNoneOfItAndRunWhenThereIsRoom(Namespace namespace) {
    namespace.kubectl("create", "quota", "room", "--hard=pods=1").output();
    Resource quota = namespace.resource("quota", "room");
    quota.await("to be enforced", object -> object.at("/status/hard").has("pods"));
    var obedient = new Obedient(namespace);
    List<Job> jobs =
        List.of(obedient.run("first", "finish", "{}"), obedient.run("second", "finish", "{}"));

    for (Job job : jobs) {
      assertThat(
              condition(PodFacts.awaitReason(job, "QuotaExceeded"), "Ready")
                  .path("message")
                  .asText())
          .contains("room");
    }
    eventually().until(() -> namespace.list("pods").isEmpty());

    quota.patch("spec: {hard: {pods: '2'}}"); // for one job at a time, or for half of each
    assertThat(jobs)
        .allSatisfy(
            job -> assertThat(job.awaitSucceeded().at("/restarts/disruptions").asInt()).isZero());
  }

  @Test
  void brokenJobsSayWhyAndDelayNoOtherWhoseTextArrivesUnchanged(Namespace namespace) {
    var obedient = new Obedient(namespace);
    Job imageless =
        obedient.run(
            "imageless",
            "finish",
            "{image: absent, workerTemplate: {spec: {containers: [{name: ranks, imagePullPolicy: Never}]}}}");
    Job malformed =
        obedient.run("malformed", "finish", "volumeMounts: [{name: nothing, mountPath: /nothing}]");
    Job blank = obedient.run("blank", "finish", "resources: {limits: {cpu: ''}}");
    String overflow =
        obedient
            .job("overflow", "finish")
            .withSpec("volumes: [{name: a, secret: {defaultMode: 99999999999}}]")
            .toString();
    assertThat(namespace.applying(overflow).run().err()).contains("defaultMode");

    List<String> awkward =
        List.of(
            "two words",
            "",
            "'single' \"double\" \\",
            "two\nlines",
            "é π",
            "$(HOME) $$(ORDERS) $HOME",
            "@file",
            "--help");
    String value = String.join("|", awkward);
    String args =
        awkward.stream()
            .map(argument -> new TextNode(argument).toString())
            .collect(Collectors.joining(", "));
    Job healthy =
        obedient.run(
            "healthy",
            "echo",
            "{program: {args: [%s]}, env: [{name: AWKWARD, value: %s}]}"
                .formatted(args, new TextNode(value)));

    healthy.awaitSucceeded();
    String sent = String.join("\0", awkward) + "\0" + value;
    assertThat(healthy.log())
        .contains(
            "echo " + Base64.getEncoder().encodeToString(sent.getBytes(StandardCharsets.UTF_8)));

    assertThat(malformed.awaitFailed().at("/failure/message").asText()).contains("nothing");
    assertThat(blank.awaitFailed().at("/failure/message").asText()).contains("limits.cpu");
    PodFacts.awaitReason(imageless, "ImagePullFailed");
    imageless.patch("spec: {runPolicy: {startTimeoutSeconds: 1}}");
    assertThat(imageless.awaitFailed().path("failure").toString())
        .contains("StartTimeout", "absent");
    eventually().until(() -> imageless.pods().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      spec: {workers: 1025}                      | spec.workers
      spec: {ranksPerWorker: 257}                | spec.ranksPerWorker
      spec: {workers: 1024, ranksPerWorker: 17}  | 16384
      metadata: {name: LONG}                     | 63
      spec: {program: {source: HUGE}}            | spec.program.source
      """)
  void theCrdEnforcesItsLimits(String excess, String complaint, Namespace namespace) {
    Manifest job =
        Manifest.job("big")
            .withSource("x")
            .with(excess.replace("LONG", "n".repeat(64)).replace("HUGE", "x".repeat(131_073)));

    assertThat(namespace.applying(job.toString()).with("--dry-run=server").run().err())
        .contains("is invalid", complaint);
  }
}

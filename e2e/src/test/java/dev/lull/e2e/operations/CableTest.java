package dev.lull.e2e.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lull.e2e.harness.Admin;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@OnCluster
@Isolated("cuts a node off")
class CableTest {
  @Test
  void ranksOnBothSidesOfACutEndAndStatusSaysWhy(Namespace namespace, Admin admin) {
    assumeTrue(admin.nodes().size() > 1, "there is no second node");
    String leader = new Operator(admin.release()).awaitLeader();
    String near =
        admin.release().kubectl("get", "pod", leader, "-o", "jsonpath={.spec.nodeName}").output();
    String far =
        admin.nodes().stream().filter(node -> !node.equals(near)).findFirst().orElseThrow();
    var obedient = new Obedient(namespace);
    String spec =
        """
        parameters: {contact.timeout: 10s}
        launcherTemplate: {spec: {nodeName: %s}}
        workerTemplate: {spec: {nodeName: %s}}
        """;
    List<Job> jobs =
        List.of(
            obedient.run("far-worker", "hold", spec.formatted(near, far)),
            obedient.run("far-launcher", "hold", spec.formatted(far, near)));
    jobs.forEach(job -> job.awaitPhase("Running"));

    admin.cut(far);

    assertThat(jobs)
        .allSatisfy(
            job ->
                assertThat(job.awaitFailed().at("/failure/reason").asText())
                    .isEqualTo("LostContact"));
    Instant mended = Instant.now();
    admin.mend(far);
    for (Job job : jobs) {
      PodFacts.awaitRest(job);
      assertThat(job.pods())
          .as("each ended by itself, before the operator could reach it")
          .isNotEmpty()
          .allSatisfy(
              pod ->
                  assertThat(
                          Instant.parse(
                              pod.at("/status/containerStatuses/0/state/terminated/finishedAt")
                                  .asText()))
                      .isBefore(mended));
    }
  }
}

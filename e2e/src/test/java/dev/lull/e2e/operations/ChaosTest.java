package dev.lull.e2e.operations;

import static dev.lull.e2e.harness.Namespace.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.harness.Admin;
import dev.lull.e2e.harness.Job;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** CHAOS_JOBS and CHAOS_SEED set the size of the run, and its choices. Timing adds its own. */
@OnCluster
@Isolated("kills the operator")
class ChaosTest {
  private static final int JOBS = Integer.parseInt(System.getenv().getOrDefault("CHAOS_JOBS", "4"));
  private static final long SEED = Long.parseLong(System.getenv().getOrDefault("CHAOS_SEED", "1"));

  /** Unfinished jobs at a time, which is what two cores can bear. */
  private static final int CROWD = 4;

  private enum Kind {
    SUCCEEDS("dawdle", 1000),
    FRAGILE("dawdle", 0),
    FAILS("throw", 1000);

    final String orders;
    final int disruptionLimit;

    Kind(String orders, int disruptionLimit) {
      this.orders = orders;
      this.disruptionLimit = disruptionLimit;
    }
  }

  private final Random random = new Random(SEED);
  private final Map<Job, Kind> jobs = new LinkedHashMap<>();

  @Test
  void everyJobEndsRightlyOnceAndLeavesNothingBehind(Namespace namespace, Admin admin)
      throws IOException, InterruptedException {
    var witness = new Witness();
    try (var api = new Api(admin.release())) {
      var watch = api.watch("/api/v1/namespaces/%s/pods".formatted(namespace.name()), witness::see);
      wreakHavoc(namespace, new Operator(admin.release()));
      jobs.forEach((job, kind) -> checkOutcome(job, kind, witness));
      assertThat(watch).as("the watch, which must have missed nothing").isNotDone();
    }
    assertThat(witness.violations()).isEmpty();

    namespace.kubectl("delete", "mpj", "--all").output();
    eventually()
        .until(
            () ->
                namespace
                    .list("pods,secrets,configmaps,controllerrevisions", "--selector=lull.dev/job")
                    .isEmpty());
  }

  private void wreakHavoc(Namespace namespace, Operator operator) throws InterruptedException {
    var obedient = new Obedient(namespace);
    int deletions = 0;
    int kills = 0;
    for (int n = 0; n < JOBS; n++) {
      eventually()
          .until(
              () ->
                  namespace.list("mpj").stream().filter(job -> !PodFacts.finished(job)).count()
                      < CROWD);
      Kind kind = Kind.values()[n % Kind.values().length];
      jobs.put(
          obedient.run(
              "job-" + n,
              kind.orders,
              "runPolicy: {disruptionLimit: %d}".formatted(kind.disruptionLimit)),
          kind);
      // One kill in five jobs, at a moment when the newest is being set up.
      if (n % 5 == 2) {
        operator.killLeader();
        kills++;
      }
      Thread.sleep(random.nextInt(4000));
      deletions += deleteAPod(namespace) ? 1 : 0;
    }
    IO.println(
        "Chaos with seed %d: %d jobs, %d pods deleted, %d operators killed"
            .formatted(SEED, JOBS, deletions, kills));
    assertThat(deletions).isPositive();
  }

  /** Picks among the pods whose outcome is still open, and deletes a third of them by force. */
  private boolean deleteAPod(Namespace namespace) {
    int choice = random.nextInt(1000);
    boolean force = random.nextInt(3) == 0;
    List<JsonNode> pods =
        namespace.list("pods").stream()
            .filter(pod -> pod.path("metadata").has("finalizers"))
            .toList();
    if (!pods.isEmpty()) {
      namespace
          .kubectl(
              "delete",
              "pod",
              PodFacts.name(pods.get(choice % pods.size())),
              "--wait=false",
              "--ignore-not-found",
              "--force=" + force)
          .output();
    }
    return !pods.isEmpty();
  }

  private static void checkOutcome(Job job, Kind kind, Witness witness) {
    JsonNode status = job.await("to end", PodFacts::finished).path("status");
    PodFacts.awaitRest(job);
    String outcome = status.at("/failure/reason").asText("Succeeded");
    assertThat(outcome)
        .as("%s: %s", job.name(), status)
        .isIn(
            switch (kind) {
              case SUCCEEDS -> List.of("Succeeded");
              case FRAGILE -> List.of("Succeeded", "PodLost");
              case FAILS -> List.of("RankFailed");
            });
    int attempt = status.path("attempt").asInt();
    assertThat(witness.success(job.name()))
        .as("the attempt of %s that finished", job.name())
        .isEqualTo(Optional.of(attempt).filter(_ -> outcome.equals("Succeeded")));
    assertThat(attempt).isEqualTo(1 + status.at("/restarts/disruptions").asInt());
  }
}

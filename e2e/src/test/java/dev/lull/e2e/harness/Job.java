package dev.lull.e2e.harness;

import static dev.lull.e2e.harness.Namespace.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;

/** A MessagePassingJob in a test's namespace. */
public final class Job extends Resource {
  private static final Set<String> ENDS = Set.of("Succeeded", "Failed");

  Job(Namespace namespace, String name) {
    super(namespace, "mpj", name);
  }

  /** The entry of {@code status.parameters} with this name, or a missing node. */
  public static JsonNode parameter(JsonNode status, String name) {
    return where(status.path("parameters"), "name", name);
  }

  public JsonNode status() {
    return get().path("status");
  }

  /** Returns the status in that phase, and fails at once if the job ends in another. */
  public JsonNode awaitPhase(String phase) {
    JsonNode status =
        await(
                "to be " + phase,
                job -> {
                  String now = job.at("/status/phase").asText();
                  boolean current =
                      job.at("/status/observedGeneration").equals(job.at("/metadata/generation"));
                  return current && (now.equals(phase) || ENDS.contains(now));
                })
            .path("status");
    assertThat(status.path("phase").asText())
        .as("the phase of %s %s", name(), status.path("failure"))
        .isEqualTo(phase);
    return status;
  }

  public JsonNode awaitSucceeded() {
    return awaitPhase("Succeeded");
  }

  public JsonNode awaitFailed() {
    return awaitPhase("Failed");
  }

  /** The job's output so far: the log of each launcher that still exists. */
  public String log() {
    return namespace.kubectl("logs", "--tail=-1", selector("launcher")).output();
  }

  public void awaitLog(String text) {
    // Until a launcher has started, asking for its log is an error.
    eventually()
        .ignoreException(IllegalStateException.class)
        .untilAsserted(() -> assertThat(log()).contains(text));
  }

  public List<JsonNode> pods() {
    return namespace.list("pods", "--selector=lull.dev/job=" + name());
  }

  /** The pods whose role is {@code launcher}, or {@code worker}. */
  public List<JsonNode> pods(String role) {
    return namespace.list("pods", selector(role));
  }

  private String selector(String role) {
    return "--selector=lull.dev/job=" + name() + ",lull.dev/role=" + role;
  }
}

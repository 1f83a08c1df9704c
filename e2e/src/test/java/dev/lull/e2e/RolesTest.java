package dev.lull.e2e;

import static dev.lull.e2e.harness.Namespace.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the chart adds to Kubernetes' own roles. */
@OnCluster
class RolesTest {

  @Test
  void anEditorRunsJobsAndReadsDefaultsButCannotChangeThem(Namespace namespace) {
    bindTo("edit", namespace);

    assertThat(verbsOn("messagepassingjobs", namespace))
        .containsExactly("get", "create", "patch", "delete");
    assertThat(verbsOn("messagepassingdefaults", namespace)).containsExactly("get");
  }

  @Test
  void aViewerOnlyReads(Namespace namespace) {
    bindTo("view", namespace);

    assertThat(verbsOn("messagepassingjobs", namespace)).containsExactly("get");
    assertThat(verbsOn("messagepassingdefaults", namespace)).containsExactly("get");
  }

  private static void bindTo(String role, Namespace namespace) {
    namespace
        .kubectl("create", "rolebinding", role, "--clusterrole", role, "--user=tenant")
        .output();
    eventually().until(() -> may("get", "messagepassingjobs", namespace));
  }

  private static List<String> verbsOn(String kind, Namespace namespace) {
    return Stream.of("get", "create", "patch", "delete")
        .filter(verb -> may(verb, kind, namespace))
        .toList();
  }

  private static boolean may(String verb, String kind, Namespace namespace) {
    return namespace
        .kubectl("auth", "can-i", verb, kind + ".lull.dev", "--as=tenant")
        .run()
        .succeeded();
  }
}

package dev.lull.e2e;

import static dev.lull.e2e.Observer.assertWaits;

import dev.lull.e2e.harness.Admin;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.OnCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@OnCluster
@Isolated("changes the chart's values")
class ClusterDefaultsTest {

  @Test
  void theChartsDefaultsSetThePolicy(Namespace namespace, Admin admin) {
    admin.upgrade("defaults: {parameters: {idle.policy: sleep}}");

    assertWaits(namespace.apply(Observer.fromJar(namespace)), "sleep", "cluster");
  }
}

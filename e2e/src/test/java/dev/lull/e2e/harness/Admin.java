package dev.lull.e2e.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lull.e2e.cluster.Release;
import dev.lull.e2e.cluster.UpstreamCluster;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Acts on the whole cluster, and undoes it after the test. Other tests would feel an upgrade or a
 * cut, so a class that makes one is {@code @Isolated}, and runs its tests in one thread. Where the
 * cluster cannot do a thing, the test is skipped.
 */
public final class Admin implements AutoCloseable {
  private final Release release;
  private final Set<String> cutNodes = new HashSet<>();
  private boolean upgraded;

  Admin(Release release) {
    this.release = release;
  }

  public Release release() {
    return release;
  }

  public List<String> nodes() {
    String names = "jsonpath={.items[*].metadata.name}";
    return List.of(release.kubectl("get", "nodes", "-o", names).output().split(" ", -1));
  }

  /** Runs {@code helm upgrade} with these values, and waits for the new operator. */
  public void upgrade(String values) {
    upgraded = true;
    release.upgrade(values);
  }

  public void load(Path imageArchive) {
    assumeTrue(release.cluster().canLoadImages(), "LULL_LOAD_IMAGE is not set");
    release.cluster().load(imageArchive);
  }

  /** Unplugs a node's network cable. */
  public void cut(String node) {
    cables().cut(node);
    cutNodes.add(node);
  }

  /** Plugs it in again, and waits until the node is ready. */
  public void mend(String node) {
    cables().mend(node);
    cutNodes.remove(node);
    release.kubectl("wait", "--for=condition=Ready", "node/" + node, "--timeout=4m").output();
  }

  @Override
  public void close() {
    List.copyOf(cutNodes).forEach(this::mend);
    if (upgraded) {
      release.upgrade("");
    }
  }

  private UpstreamCluster cables() {
    assumeTrue(release.cluster() instanceof UpstreamCluster, "this cluster has no cable to cut");
    return (UpstreamCluster) release.cluster();
  }
}

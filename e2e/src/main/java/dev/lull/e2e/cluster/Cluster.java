package dev.lull.e2e.cluster;

import java.nio.file.Path;

/** A real cluster. Its commands always name its kubeconfig, so the user's own is never used. */
public sealed interface Cluster permits NamedCluster, K3sCluster, UpstreamCluster {

  /**
   * Takes the cluster that LULL_KUBECONFIG names, else k3s in Docker, else upstream binaries. One
   * that this starts is stopped when the JVM ends.
   */
  static Cluster pick() {
    String kubeconfig = System.getenv().getOrDefault("LULL_KUBECONFIG", "");
    if (!kubeconfig.isBlank()) {
      return NamedCluster.at(Path.of(kubeconfig));
    }
    if (K3sCluster.dockerAnswers()) {
      return K3sCluster.start();
    }
    Command.Result check = UpstreamCluster.check();
    if (!check.succeeded()) {
      throw new IllegalStateException(
          "No cluster is available. Install and start Docker, or set LULL_KUBECONFIG to the"
              + " kubeconfig of a cluster for tests. (Without either, e2e/"
              + check.err().strip()
              + ".)");
    }
    return UpstreamCluster.startOrJoin();
  }

  Path kubeconfig();

  default boolean canLoadImages() {
    return true;
  }

  /** Gives every node the image in an archive, and says whether it may have been new to them. */
  boolean load(Path archive);

  default Command kubectl(String... arguments) {
    return Command.of("kubectl", "--kubeconfig", kubeconfig().toString()).with(arguments);
  }

  default Command helm(String... arguments) {
    return Command.of("helm", "--kubeconfig", kubeconfig().toString()).with(arguments);
  }
}

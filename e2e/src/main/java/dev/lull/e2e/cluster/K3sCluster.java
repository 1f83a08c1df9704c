package dev.lull.e2e.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.k3s.K3sContainer;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.MountableFile;

/** One node of k3s, in a Docker container. */
record K3sCluster(K3sContainer node, Path kubeconfig) implements Cluster {
  private static final String IMAGE = "rancher/k3s:v1.34.3-k3s1";

  /** Testcontainers is asked only where there is a sign of Docker, since its search is slow. */
  static boolean dockerAnswers() {
    String home = System.getProperty("user.home");
    boolean likely =
        System.getenv("DOCKER_HOST") != null
            || Stream.of(
                    "/var/run/docker.sock",
                    System.getenv("XDG_RUNTIME_DIR") + "/docker.sock",
                    home + "/.docker/run/docker.sock",
                    home + "/.docker/desktop/docker.sock",
                    home + "/.testcontainers.properties")
                .anyMatch(sign -> Files.exists(Path.of(sign)));
    return likely && DockerClientFactory.instance().isDockerAvailable();
  }

  static K3sCluster start() {
    var node = new K3sContainer(DockerImageName.parse(IMAGE));
    Runtime.getRuntime().addShutdownHook(new Thread(node::stop));
    node.start();
    try {
      Path kubeconfig = Files.createTempFile("lull-k3s", ".yaml");
      kubeconfig.toFile().deleteOnExit();
      return new K3sCluster(node, Files.writeString(kubeconfig, node.getKubeConfigYaml()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean load(Path archive) {
    String copy = "/tmp/" + archive.getFileName();
    node.copyFileToContainer(MountableFile.forHostPath(archive.toAbsolutePath()), copy);
    try {
      var result = node.execInContainer("ctr", "--namespace=k8s.io", "images", "import", copy);
      if (result.getExitCode() != 0) {
        throw new IllegalStateException("k3s refused " + archive + ": " + result.getStderr());
      }
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while loading " + archive, e);
    }
  }
}

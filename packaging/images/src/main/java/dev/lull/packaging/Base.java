package dev.lull.packaging;

import com.google.cloud.tools.jib.api.Jib;
import com.google.cloud.tools.jib.api.JibContainerBuilder;
import com.google.cloud.tools.jib.api.buildplan.Platform;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What lies under both images: a JDK 25 with {@code java} on PATH, a UTF-8 locale and /tmp. */
sealed interface Base {

  JibContainerBuilder start() throws IOException;

  boolean isOnLoopback();

  /** This machine's processor, as images name it. */
  static String hostArchitecture() {
    String architecture = System.getProperty("os.arch");
    return switch (architecture) {
      case "x86_64" -> "amd64";
      case "aarch64" -> "arm64";
      default -> architecture;
    };
  }

  /** Made of this machine's own JDK and C library, so it needs no registry. */
  record Scratch(JavaRuntime runtime) implements Base {
    @Override
    public JibContainerBuilder start() throws IOException {
      return Jib.fromScratch()
          .setPlatforms(Set.of(new Platform(hostArchitecture(), "linux")))
          .addFileEntriesLayer(SystemFiles.neededBy(runtime).addWritableFolder("/tmp").build())
          .addFileEntriesLayer(new Layer("java").add(runtime.home(), "/opt/java").build())
          .addEnvironmentVariable("JAVA_HOME", "/opt/java")
          .addEnvironmentVariable("PATH", "/opt/java/bin:/usr/local/bin:/usr/bin:/bin");
    }

    @Override
    public boolean isOnLoopback() {
      return false;
    }
  }

  /** Someone else's image of a JDK. */
  record Published(RemoteImage image, List<String> architectures) implements Base {
    @Override
    public JibContainerBuilder start() {
      return Jib.from(image.withCredentials())
          .setPlatforms(
              architectures.stream()
                  .map(architecture -> new Platform(architecture.strip(), "linux"))
                  .collect(Collectors.toSet()));
    }

    @Override
    public boolean isOnLoopback() {
      return image.isOnLoopback();
    }
  }
}

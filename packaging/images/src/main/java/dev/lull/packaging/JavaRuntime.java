package dev.lull.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.spi.ToolProvider;

/** The part of the running JDK that goes into the images. */
record JavaRuntime(Path home) {
  /** The JDK that it is linked from. */
  static final Path JDK = Path.of(System.getProperty("java.home"));

  private static final List<String> MODULES =
      List.of(
          "java.se",
          "jdk.charsets",
          "jdk.compiler",
          "jdk.httpserver",
          "jdk.jcmd", // with jdk.jfr, the way to look into a JVM in a pod that has no shell
          "jdk.jfr",
          "jdk.management",
          "jdk.naming.dns",
          "jdk.net",
          "jdk.unsupported",
          "jdk.zipfs");

  /**
   * Links it below the folder, unless an earlier build has done so from the same JDK. A JDK that
   * cannot be linked from, such as conda-forge's, is taken whole.
   */
  static JavaRuntime linkedIn(Path cache) throws IOException {
    int inputs = Objects.hash(JDK, Runtime.version().toString(), MODULES);
    Path home = cache.resolve("java-" + Integer.toHexString(inputs));
    if (!Files.exists(home)) {
      // Moved into place when whole, so that an interrupted build leaves nothing to trust.
      Path draft =
          Files.createTempDirectory(Files.createDirectories(cache), "link").resolve("java");
      if (!link(draft)) {
        System.err.println("jlink cannot work from " + JDK + ", so the images get all of that JDK");
        return new JavaRuntime(JDK);
      }
      Files.move(draft, home);
    }
    return new JavaRuntime(home);
  }

  private static boolean link(Path home) throws IOException {
    ToolProvider jlink =
        ToolProvider.findFirst("jlink").orElseThrow(() -> new IOException(JDK + " has no jlink"));
    // Left uncompressed, and given a class-data archive, so that each rank starts sooner.
    int exitCode =
        jlink.run(
            System.out,
            System.err,
            "--add-modules=" + String.join(",", MODULES),
            "--no-header-files",
            "--no-man-pages",
            "--generate-cds-archive",
            "--output=" + home);
    return exitCode == 0;
  }
}

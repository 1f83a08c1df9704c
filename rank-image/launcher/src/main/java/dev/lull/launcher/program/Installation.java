package dev.lull.launcher.program;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Where this copy of Lull and its JVM are. */
final class Installation {
  /** What ranks need of the {@code lib} folder, which also holds the commands' own libraries. */
  private static final List<String> RANK_JARS =
      List.of(
          "lull-runtime",
          "lull-settings",
          "lull-mpi",
          "jackson-core",
          "jackson-annotations",
          "jackson-databind",
          "jackson-dataformat-cbor",
          "jspecify");

  private Installation() {}

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** The launcher's own jar, or its folder of classes. */
  static Path launcher() {
    try {
      return Path.of(
          Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot locate the launcher's classes", e);
    }
  }

  /** Lull's part of a rank's class path. */
  static List<String> rankClassPath() {
    File lib = launcher().toFile().getParentFile();
    String[] names = Objects.requireNonNullElse(lib.list(), new String[0]);
    var jars = new ArrayList<String>();
    for (String artifact : RANK_JARS) {
      for (String name : names) {
        if (name.startsWith(artifact) && name.endsWith(".jar")) {
          jars.add(new File(lib, name).getPath());
        }
      }
    }
    return jars.isEmpty() ? buildClassPath() : jars;
  }

  /** In a build tree there is no {@code lib} folder, and ranks share this JVM's class path. */
  private static List<String> buildClassPath() {
    var entries = new ArrayList<String>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      var file = new File(entry);
      if (!file.getName().startsWith("picocli")) {
        entries.add(file.getAbsolutePath());
      }
    }
    return entries;
  }
}

package dev.lull.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a JVM needs of this machine: the loader, shared libraries and a UTF-8 locale. The libraries
 * are asked of {@code ldd}, since JDKs differ in what they link statically.
 */
final class SystemFiles {
  /** These would bring in X11, fonts and sound, which a pod has no use for. */
  private static final Set<String> DESKTOP =
      Set.of("libawt_xawt.so", "libjawt.so", "libjsound.so", "libsplashscreen.so");

  private static final Pattern LIBRARY =
      Pattern.compile("\\s*(\\S+) => (/.*) \\(0x\\p{XDigit}+\\)");
  private static final Pattern LOADER = Pattern.compile("\\s*(/\\S+) .*\\(0x\\p{XDigit}+\\)");
  private static final List<String> LOCALES =
      List.of("/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8");

  private SystemFiles() {}

  static Layer neededBy(JavaRuntime runtime) throws IOException {
    var loaders = new TreeMap<String, Path>();
    var libraries = new TreeMap<String, Path>();
    for (String line : ldd(binariesOf(runtime))) {
      var loader = LOADER.matcher(line);
      var library = LIBRARY.matcher(line);
      if (loader.matches()) {
        loaders.put(loader.group(1), Path.of(loader.group(1)));
      } else if (library.matches() && !isInJdk(Path.of(library.group(2)))) {
        libraries.putIfAbsent(library.group(1), Path.of(library.group(2)));
      }
    }
    Path libc = libraries.get("libc.so.6");
    if (libc == null) {
      throw new IOException(JavaRuntime.JDK + " does not use glibc; set BASE_IMAGE");
    }

    var layer = new Layer("system");
    for (Map.Entry<String, Path> loader : loaders.entrySet()) {
      layer.add(loader.getValue(), loader.getKey());
    }
    // Beside libc the loader finds a library with no cache and no search path.
    for (Map.Entry<String, Path> library : libraries.entrySet()) {
      layer.add(library.getValue(), libc.resolveSibling(library.getKey()).toString());
    }
    for (String locale : LOCALES) {
      if (Files.isDirectory(Path.of(locale))) {
        layer.add(Path.of(locale), locale);
      }
    }
    return layer;
  }

  private static boolean isInJdk(Path library) throws IOException {
    return library.toRealPath().startsWith(JavaRuntime.JDK.toRealPath());
  }

  /** Names the JDK's originals, whose relative search paths still lead somewhere. */
  private static List<String> binariesOf(JavaRuntime runtime) throws IOException {
    try (Stream<Path> files = Files.walk(runtime.home())) {
      return files
          .filter(file -> file.toString().endsWith(".so") || file.endsWith("bin/java"))
          .filter(file -> !DESKTOP.contains(file.getFileName().toString()))
          .map(file -> JavaRuntime.JDK.resolve(runtime.home().relativize(file)).toString())
          .sorted()
          .toList();
    }
  }

  private static List<String> ldd(List<String> binaries) throws IOException {
    var command = new ArrayList<>(List.of("ldd"));
    command.addAll(binaries);
    Process ldd = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (var output = ldd.inputReader()) {
      return output.readAllLines();
    }
  }
}

package dev.lull.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one program at a time on the same two cores, away from the user's own parameters. */
final class Machine {
  /** Where the script leaves what it built, and where results go. */
  static final Path OUT = Path.of("target/bench").toAbsolutePath();

  private static final int CORES = 2;
  private static final int TIMEOUT_SECONDS = 120;

  private final String cores = firstCores(field("/proc/self/status", "Cpus_allowed_list"));

  /** Runs a workload, and returns the figures that it prints. */
  Map<String, Double> figures(List<String> command) {
    Map<String, Double> figures = new HashMap<>();
    for (String line : output(command).lines().toList()) {
      String[] words = line.split(" ", -1);
      if (words.length == 3 && words[0].equals("figure")) {
        figures.put(words[1], Double.valueOf(words[2]));
      }
    }
    return figures;
  }

  static double figure(Map<String, Double> figures, String name) {
    Double figure = figures.get(name);
    if (figure == null) {
      throw new IllegalStateException("a workload did not print its figure " + name);
    }
    return figure;
  }

  String output(List<String> command) {
    List<String> confined = new ArrayList<>(List.of("taskset", "--cpu-list", cores));
    confined.addAll(command);
    Path log = OUT.resolve("last-run.log");
    var builder =
        new ProcessBuilder(confined).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(LULL|OMPI|OPAL|I_MPI|MPIR)_.*"));
    builder.environment().put("HOME", OUT.toString());
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      boolean ended = process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS);
      if (!ended) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
      String output = new String(Files.readAllBytes(log), UTF_8);
      if (!ended || process.exitValue() != 0) {
        String how = ended ? "failed" : "took over " + TIMEOUT_SECONDS + " s";
        throw new IllegalStateException(String.join(" ", command) + " " + how + ":\n" + output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }

  String describe() {
    return "%d cores of %s (%s), Linux %s, JDK %s"
        .formatted(
            CORES,
            field("/proc/cpuinfo", "model name"),
            System.getProperty("os.arch"),
            System.getProperty("os.version").replaceFirst("[-+].*", ""),
            Runtime.version().version().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(".")));
  }

  /** Picks from a list such as {@code 2,4-7}. */
  static String firstCores(String allowed) {
    List<String> cores =
        Stream.of(allowed.split(",", -1))
            .map(range -> Stream.of(range.split("-", -1)).map(Integer::valueOf).toList())
            .flatMapToInt(ends -> IntStream.rangeClosed(ends.getFirst(), ends.getLast()))
            .limit(CORES)
            .mapToObj(String::valueOf)
            .toList();
    if (cores.size() < CORES) {
      throw new IllegalStateException("the benchmarks need " + CORES + " cores");
    }
    return String.join(",", cores);
  }

  private static String field(String file, String name) {
    try (Stream<String> lines = Files.lines(Path.of(file))) {
      return lines
          .filter(line -> line.startsWith(name))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse("an unnamed model");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

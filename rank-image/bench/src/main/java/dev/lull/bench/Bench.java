package dev.lull.bench;

import dev.lull.settings.exchange.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmarks' command line. The script {@code run} starts it from the repository's root. */
@Command(
    name = "rank-image/bench/run",
    description = "Measures Lull beside Open MPI, and its idle policies.")
public final class Bench implements Callable<Integer> {
  private static final Path DOCS = Path.of("docs");
  private static final String PLOT = "idle-policies.svg";

  @Parameters(
      paramLabel = "NAME",
      description = "idle, peers (every row), or a row's name or its beginning. Default: all.")
  List<String> names = new ArrayList<>();

  @Option(names = "--rounds", paramLabel = "N", description = "Starts of each program. Default: 5.")
  int rounds = 5;

  @Option(names = "--smoke", description = "One brief round, to see that everything runs.")
  boolean smoke;

  @Option(names = "--write-docs", description = "Rewrite the tables and the plot in docs/.")
  boolean writeDocs;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this.")
  boolean help;

  private Bench() {}

  /** Runs the benchmarks that the arguments select. */
  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench())
            .setExecutionExceptionHandler(
                (e, command, _) -> {
                  command.getErr().println("bench: " + e.getMessage());
                  return 1;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    Selection selection = Selection.of(names);
    if (rounds < 1) {
      throw new IllegalArgumentException("--rounds must be at least 1");
    }
    if (writeDocs && (smoke || !selection.hasWholeTables())) {
      throw new IllegalArgumentException(
          "--write-docs needs whole tables: name peers, idle or nothing, and leave out --smoke");
    }
    Effort effort = smoke ? Effort.SMOKE : Effort.full(rounds);
    Machine machine = new Machine();
    if (!selection.rows().isEmpty()) {
      comparePeers(selection.rows(), machine, effort);
    }
    if (selection.idle()) {
      comparePolicies(machine, effort);
    }
    return 0;
  }

  private void comparePeers(List<Row> rows, Machine machine, Effort effort) throws IOException {
    StringBuilder table = new StringBuilder();
    show(table, Comparison.heading());
    List<Comparison> results = new ArrayList<>();
    for (Row row : rows) {
      results.add(Comparison.measure(row, OpenMpi.SETTINGS, machine, effort));
      show(table, results.getLast().line());
    }
    show(table, caption(effort, machine.describe() + ", " + OpenMpi.version(machine)));
    Files.writeString(Machine.OUT.resolve("peers.json"), Json.write(results));
    if (writeDocs) {
      rewrite("performance.md", table.toString());
    }
  }

  private void comparePolicies(Machine machine, Effort effort) throws IOException {
    StringBuilder table = new StringBuilder();
    show(table, IdleCost.heading());
    List<IdleCost> costs = IdleCost.measure(machine, effort);
    costs.forEach(cost -> show(table, cost.line()));
    show(table, caption(effort, machine.describe()));
    String plot = IdlePlot.svg(costs);
    Files.writeString(Machine.OUT.resolve("idle.json"), Json.write(costs));
    Files.writeString(Machine.OUT.resolve(PLOT), plot);
    if (writeDocs) {
      Files.writeString(DOCS.resolve(PLOT), plot);
      rewrite(
          "idle-policies.md",
          "![CPU while waiting against wake-up delay](" + PLOT + ")\n\n" + table);
    }
  }

  private static void show(StringBuilder table, String lines) {
    IO.print(lines);
    table.append(lines);
  }

  private static String caption(Effort effort, String setting) {
    return "\nMedians of %d rounds, with their range. Measured on %s.\n\n"
        .formatted(effort.rounds(), setting);
  }

  private static void rewrite(String page, String section) throws IOException {
    Path file = DOCS.resolve(page);
    Files.writeString(file, Markdown.withMeasured(Files.readString(file), section));
  }
}

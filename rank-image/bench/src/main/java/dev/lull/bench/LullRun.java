package dev.lull.bench;

import java.util.ArrayList;
import java.util.List;

/** The command that runs a workload on Lull, as a user would. */
final class LullRun {
  private LullRun() {}

  static List<String> command(
      int ranks, List<String> parameters, Class<?> program, List<String> arguments) {
    List<String> command =
        new ArrayList<>(List.of("target/lull/bin/lull", "run", "-n", "" + ranks));
    parameters.forEach(parameter -> command.addAll(List.of("--param", parameter)));
    command.addAll(List.of("--cp", Machine.OUT.resolve("classes").toString(), program.getName()));
    command.addAll(arguments);
    return command;
  }
}

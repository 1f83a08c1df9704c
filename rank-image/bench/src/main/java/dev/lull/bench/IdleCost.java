package dev.lull.bench;

import dev.lull.bench.workload.Waiting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one preset costs and gives.
 *
 * @param busyMicros the time of a message in a ping-pong
 * @param delayMicros the time of a message after a brief wait
 * @param cpuPercent of a core, over those brief waits
 * @param idlePercent of a core, over one long wait
 */
record IdleCost(
    String preset, Sample busyMicros, Sample delayMicros, Sample cpuPercent, Sample idlePercent) {
  private static final List<String> PRESETS =
      List.of("spin", "yield", "sleep", "backoff", "block", "adaptive");

  /** Runs every preset once in each round. */
  static List<IdleCost> measure(Machine machine, Effort effort) {
    List<String> arguments = List.of("" + effort.warmUpMillis(), "" + effort.measureMillis());
    Map<String, List<Map<String, Double>>> runs = new LinkedHashMap<>();
    for (int round = 0; round < effort.rounds(); round++) {
      for (String preset : PRESETS) {
        var command =
            LullRun.command(2, List.of("idle.policy=" + preset), Waiting.class, arguments);
        runs.computeIfAbsent(preset, _ -> new ArrayList<>()).add(machine.figures(command));
      }
    }
    return runs.entrySet().stream().map(run -> of(run.getKey(), run.getValue())).toList();
  }

  static String heading() {
    return Markdown.heading(
        "Preset",
        "Busy ping-pong, µs",
        "Delay after 20 ms, µs",
        "CPU in 20 ms waits, %",
        "CPU in a 1 s wait, %");
  }

  String line() {
    return Markdown.row(
        "`" + preset + "`",
        busyMicros.summary(),
        delayMicros.summary(),
        cpuPercent.summary(),
        idlePercent.summary());
  }

  private static IdleCost of(String preset, List<Map<String, Double>> runs) {
    return new IdleCost(
        preset,
        sample(runs, "busy"),
        sample(runs, "delay"),
        sample(runs, "cpu"),
        sample(runs, "idle"));
  }

  private static Sample sample(List<Map<String, Double>> runs, String name) {
    return new Sample(runs.stream().map(figures -> Machine.figure(figures, name)).toList());
  }
}

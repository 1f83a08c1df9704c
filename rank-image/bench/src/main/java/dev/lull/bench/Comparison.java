package dev.lull.bench;

import dev.lull.bench.workload.Timed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A row's times in microseconds, on Lull at its defaults and on the best peer. */
record Comparison(Row row, Sample lull, String bestPeer, Sample peer) {
  /** A C program has nothing to compile, only connections to make and pages to touch. */
  private static final int PEER_WARM_UP_MILLIS = 100;

  private static final int TRIAL_MILLIS = 200;

  /** Finds the best peer in a short trial, then alternates, so that drift falls on both alike. */
  static Comparison measure(Row row, List<Peer> peers, Machine machine, Effort effort) {
    Map<Peer, Double> trials = new HashMap<>();
    peers.forEach(peer -> trials.put(peer, time(peer, row, machine, TRIAL_MILLIS)));
    Peer best = Collections.min(trials.entrySet(), Map.Entry.comparingByValue()).getKey();
    List<String> onLull =
        LullRun.command(
            row.ranks(),
            row.tcp() ? List.of("transport=tcp") : List.of(),
            Timed.class,
            row.arguments(effort.warmUpMillis() * row.ranks(), effort.measureMillis()));
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    for (int round = 0; round < effort.rounds(); round++) {
      ours.add(Machine.figure(machine.figures(onLull), "micros"));
      theirs.add(time(best, row, machine, effort.measureMillis()));
    }
    return new Comparison(row, new Sample(ours), best.label(), new Sample(theirs));
  }

  static String heading() {
    return Markdown.heading("Workload", "Lull, µs", "Best peer, µs", "Which", "Ratio", "Target");
  }

  String line() {
    double ratio = lull.median() / peer.median();
    return Markdown.row(
        row.title(),
        lull.summary(),
        peer.summary(),
        bestPeer,
        String.format(Locale.ROOT, "%.2f×", ratio),
        "≤ " + row.target() + "×, " + (ratio <= row.target() ? "met" : "missed"));
  }

  private static double time(Peer peer, Row row, Machine machine, int millis) {
    List<String> command = new ArrayList<>(peer.command(row));
    command.addAll(row.arguments(PEER_WARM_UP_MILLIS, millis));
    return Machine.figure(machine.figures(command), "micros");
  }
}

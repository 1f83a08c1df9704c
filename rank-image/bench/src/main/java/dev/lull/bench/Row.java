package dev.lull.bench;

import java.util.List;

/**
 * A workload that Lull and its peers all run.
 *
 * @param name selects it on the command line
 * @param workload its name in {@code peer.c} and in {@link dev.lull.bench.workload.Timed}
 * @param target the most that Lull's time should be, as a multiple of the best peer's
 */
record Row(
    String name, String title, String workload, int bytes, int ranks, boolean tcp, double target) {
  private static final int KIB = 1 << 10;
  private static final int MIB = 1 << 20;

  static final List<Row> ALL =
      List.of(
          pingPong("ping-pong-8b", "8 B, shared memory", 8, false, 1.0),
          pingPong("ping-pong-64kib", "64 KiB, shared memory", 64 * KIB, false, 1.2),
          pingPong("ping-pong-4mib", "4 MiB, shared memory", 4 * MIB, false, 1.2),
          pingPong("ping-pong-tcp-8b", "8 B, TCP", 8, true, 1.1),
          pingPong("ping-pong-tcp-4mib", "4 MiB, TCP", 4 * MIB, true, 1.1),
          allreduce("allreduce-8b", "8 B, 2 ranks", 8, 2, 1.2),
          allreduce("allreduce-1mib", "1 MiB, 2 ranks", MIB, 2, 1.2),
          allreduce("allreduce-crowded", "8 B, 8 ranks on 2 cores", 8, 8, 1.0));

  /** What both programs take. */
  List<String> arguments(int warmUpMillis, int measureMillis) {
    return List.of(workload, "" + bytes, "" + warmUpMillis, "" + measureMillis);
  }

  private static Row pingPong(String name, String detail, int bytes, boolean tcp, double target) {
    return new Row(name, "Ping-pong, " + detail, "ping-pong", bytes, 2, tcp, target);
  }

  private static Row allreduce(String name, String detail, int bytes, int ranks, double target) {
    return new Row(name, "Allreduce, " + detail, "allreduce", bytes, ranks, false, target);
  }
}

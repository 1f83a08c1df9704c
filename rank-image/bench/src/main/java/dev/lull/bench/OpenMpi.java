package dev.lull.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Open MPI with one of its ways of waiting. */
record OpenMpi(String label, boolean yields, String strategy) implements Peer {
  static final List<Peer> SETTINGS =
      List.of(
          new OpenMpi("Open MPI, spinning", false, "sched_yield"),
          new OpenMpi("Open MPI, yielding", true, "sched_yield"),
          new OpenMpi("Open MPI, sleeping", true, "nanosleep"));

  static String version(Machine machine) {
    String firstLine =
        machine.output(List.of(mpirun(), "--version")).lines().findFirst().orElse("");
    return "Open MPI " + firstLine.substring(firstLine.lastIndexOf(' ') + 1);
  }

  @Override
  public List<String> command(Row row) {
    List<String> command = new ArrayList<>(List.of(mpirun(), "-n", "" + row.ranks()));
    // Its own binding could move ranks off the cores that Lull is held to.
    command.addAll(List.of("--bind-to", "none", "--oversubscribe", "--allow-run-as-root"));
    command.addAll(List.of("--mca", "pml", "ob1"));
    command.addAll(List.of("--mca", "btl", row.tcp() ? "self,tcp" : "self,sm"));
    command.addAll(List.of("--mca", "btl_tcp_if_include", "lo"));
    command.addAll(List.of("--mca", "mpi_yield_when_idle", yields ? "1" : "0"));
    command.addAll(List.of("--mca", "threads_pthreads_yield_strategy", strategy));
    command.add(Machine.OUT.resolve("peer").toString());
    return command;
  }

  private static String mpirun() {
    return Path.of(System.getProperty("bench.openmpi", ""), "bin", "mpirun").toString();
  }
}

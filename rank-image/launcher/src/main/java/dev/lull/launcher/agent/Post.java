package dev.lull.launcher.agent;

import dev.lull.launcher.link.Layout;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where an agent stands in its job.
 *
 * @param attempt the attempt's number, as in the job's status
 * @param host the IP address at which its ranks listen
 * @param sharedMemory a folder in memory, with a short path
 * @param interactive whether a person is at standard input and output
 * @param wantsUsage whether ranks report what they have spent
 */
public record Post(
    Layout layout,
    int worker,
    int attempt,
    String host,
    String secret,
    Path sharedMemory,
    boolean interactive,
    boolean wantsUsage) {

  int firstRank() {
    return layout.firstRank(worker);
  }

  int localSize() {
    return layout.localSize(worker);
  }

  /** What a rank finds in its environment about its place. */
  Map<String, String> variablesOf(int rank) {
    String number = Integer.toString(rank);
    String size = Integer.toString(layout.size());
    String localRank = Integer.toString(rank - firstRank());
    return Map.of(
        "LULL_RANK", number,
        "LULL_SIZE", size,
        "LULL_LOCAL_RANK", localRank,
        "LULL_ATTEMPT", Integer.toString(attempt),
        "OMPI_COMM_WORLD_RANK", number,
        "OMPI_COMM_WORLD_SIZE", size,
        "OMPI_COMM_WORLD_LOCAL_RANK", localRank,
        "OMPI_COMM_WORLD_LOCAL_SIZE", Integer.toString(localSize()),
        "OMPI_COMM_WORLD_NODE_RANK", localRank);
  }
}

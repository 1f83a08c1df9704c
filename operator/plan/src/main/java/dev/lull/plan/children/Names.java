package dev.lull.plan.children;

import dev.lull.crds.MessagePassingJob;
import dev.lull.plan.Trees;
import dev.lull.plan.snapshot.Snapshot;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every child's name. A name is fixed by the job and the attempt, so no child is made twice. */
public record Names(String job, String uid) {
  /** The length of a host name, and of a label's value. */
  private static final int MAX_LENGTH = 63;

  /** The names of a job's children. */
  public static Names of(MessagePassingJob job) {
    return new Names(
        job.getMetadata().getName(), Objects.requireNonNullElse(job.getMetadata().getUid(), ""));
  }

  public String launcher(int attempt) {
    return child(attempt + "-launcher");
  }

  public String worker(int attempt, int index) {
    return child(attempt + "-worker-" + index);
  }

  /** The pods of an attempt, the launcher first. */
  public List<String> pods(int attempt, int workers) {
    return Stream.concat(
            Stream.of(launcher(attempt)),
            IntStream.range(0, workers).mapToObj(index -> worker(attempt, index)))
        .toList();
  }

  /** The Secret and the NetworkPolicy. A later job of the same name must not inherit them. */
  public String shared() {
    return child(Trees.digest(uid));
  }

  /** The snapshot that an attempt takes, and the ConfigMap with its source. */
  public String snapshot(int attempt, Snapshot snapshot) {
    return child(attempt + "-" + digest(snapshot));
  }

  /** Whether a name from {@link #snapshot} is that of this content. */
  public boolean isOf(String name, Snapshot snapshot) {
    return name.endsWith(digest(snapshot));
  }

  /** The attempt's pod group in Kueue. */
  public String podGroup(int attempt) {
    return child(Trees.digest(uid) + "-" + attempt);
  }

  /** Unique among all attempts of all jobs. */
  public String attemptId(int attempt) {
    return uid + "/" + attempt;
  }

  private String digest(Snapshot snapshot) {
    return Trees.digest(List.of(uid, snapshot));
  }

  private String child(String suffix) {
    String whole = job + "-" + suffix;
    if (whole.length() <= MAX_LENGTH) {
      return whole;
    }
    String tail = "-" + Trees.digest(job) + "-" + suffix;
    return job.substring(0, MAX_LENGTH - tail.length()).replaceAll("[-.]+$", "") + tail;
  }
}

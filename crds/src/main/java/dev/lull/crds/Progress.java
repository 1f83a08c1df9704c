package dev.lull.crds;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the operator must remember about a run, and cannot read off its pods. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
@JsonIgnoreProperties(ignoreUnknown = true)
public record Progress(
    @JsonPropertyDescription("How far the latest attempt has come.") Stage stage,
    @JsonPropertyDescription("The snapshot that the run works from.")
        @Nullable SnapshotRef snapshot,
    @JsonPropertyDescription("Which parts of that snapshot the next attempt keeps.") Keep keep,
    @JsonPropertyDescription("When the start timeout began to count.")
        @Nullable Instant startingSince,
    @JsonPropertyDescription("When the attempt began to stop, or ended.")
        @Nullable Instant stoppingSince,
    @JsonPropertyDescription("Why the attempt is being stopped, or why its pods were refused.")
        @Nullable Failure cause,
    @JsonPropertyDescription("The earliest time for the next try.") @Nullable Instant retryTime,
    @JsonPropertyDescription("How often in a row the API server has refused the pods.")
        int refusals,
    @JsonPropertyDescription("The room that the group needs in the quota that refused it.")
        @Nullable Need need,
    @JsonPropertyDescription(
            "True if the latest attempt never had a pod, so that its number is used again.")
        boolean attemptUnused,
    @JsonPropertyDescription(
            "The attempt that status.failure describes, whose pods are kept for their logs.")
        int failedAttempt,
    @JsonPropertyDescription("The last that is known to exist of the objects that pods need.")
        Made made) {

  /** The record of a run that has done nothing yet. */
  public static final Progress NONE =
      new Progress(
          Stage.IDLE, null, Keep.NOTHING, null, null, null, null, 0, null, false, 0, Made.NOTHING);

  public Progress {
    made = Objects.requireNonNullElse(made, Made.NOTHING);
  }

  /** The steps of an attempt, in order. */
  public enum Stage {
    /** No attempt is under way. */
    @JsonProperty("Idle")
    IDLE,
    /** The attempt is recorded, and its pods may be created. No rank can start yet. */
    @JsonProperty("Creating")
    CREATING,
    /** Every pod has existed, so none is created again. Workers may learn where the launcher is. */
    @JsonProperty("Starting")
    STARTING,
    /** Every rank has joined. */
    @JsonProperty("Joined")
    JOINED,
    /** The attempt is ending, and its outcome is not known yet. */
    @JsonProperty("Stopping")
    STOPPING
  }

  /** What is fixed of a snapshot: nothing before the first pods, the defaults on suspension. */
  public enum Keep {
    @JsonProperty("Nothing")
    NOTHING,
    @JsonProperty("Defaults")
    DEFAULTS,
    @JsonProperty("Everything")
    EVERYTHING
  }

  /**
   * The objects that come before pods, in order. The operator may not read them, so it remembers.
   */
  public enum Made {
    @JsonProperty("Nothing")
    NOTHING,
    @JsonProperty("Secret")
    SECRET,
    @JsonProperty("NetworkPolicy")
    NETWORK_POLICY,
    @JsonProperty("Source")
    SOURCE;

    /** Whether the other has been made, if this has. */
    public boolean includes(Made other) {
      return compareTo(other) >= 0;
    }
  }

  /** Room in one ResourceQuota. */
  public record Need(
      @JsonPropertyDescription("The quota's name.") String quota,
      @JsonPropertyDescription("The least that the group needs of each resource.")
          Map<String, String> amounts) {}

  /** Names a stored snapshot, and repeats the little of it that every pass needs. */
  public record SnapshotRef(
      @JsonPropertyDescription("The name of the ControllerRevision that holds the snapshot.")
          String name,
      @JsonPropertyDescription("A digest of the spec in it.") String specDigest,
      @JsonPropertyDescription("Its number of workers.") int workers,
      @JsonPropertyDescription("Its number of ranks in each worker.") int ranksPerWorker,
      @JsonPropertyDescription("The runPolicy of its defaults.") RunPolicy runPolicy) {}
}

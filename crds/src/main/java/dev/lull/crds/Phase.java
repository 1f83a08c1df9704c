package dev.lull.crds;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** Where a job is in its life. */
public enum Phase {
  @JsonProperty("Pending")
  PENDING,
  @JsonProperty("Suspended")
  SUSPENDED,
  @JsonProperty("Running")
  RUNNING,
  @JsonProperty("Restarting")
  RESTARTING,
  @JsonProperty("Succeeded")
  SUCCEEDED,
  @JsonProperty("Failed")
  FAILED;

  /** Whether only a new {@code runId} can make the job run again. */
  public boolean finished() {
    return this == SUCCEEDED || this == FAILED;
  }

  /** The name as status shows it. */
  public String title() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}

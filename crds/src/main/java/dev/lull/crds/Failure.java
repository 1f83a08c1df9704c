package dev.lull.crds;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** The first thing that went wrong in an attempt. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties(ignoreUnknown = true)
public record Failure(
    @JsonPropertyDescription("The cause in one word, such as RankFailed, OutOfMemory or Evicted.")
        String reason,
    @JsonPropertyDescription("The first rank that failed, where known.") @Nullable Integer rank,
    @JsonPropertyDescription("The pod concerned, where known.") @Nullable String pod,
    @JsonPropertyDescription("The exit code of that rank or container, where known.")
        @Nullable Integer exitCode,
    @JsonPropertyDescription("What happened, with the end of the rank's error output.")
        String message) {

  /** A failure of the job as a whole. */
  public static Failure of(String reason, String message) {
    return new Failure(reason, null, null, null, message);
  }
}

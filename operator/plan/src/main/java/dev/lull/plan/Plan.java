package dev.lull.plan;

import dev.lull.crds.JobStatus;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to do about a job. The status comes first, under optimistic lock: unless it is stored, no
 * action may be taken and no notice given.
 *
 * @param wakeAt when to plan again even if nothing changes
 */
public record Plan(
    JobStatus status, List<Action> actions, List<Notice> notices, @Nullable Instant wakeAt) {}

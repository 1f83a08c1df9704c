package dev.lull.plan;

/** Something to tell the job's owner in an Event. */
public record Notice(boolean warning, String reason, String message) {}

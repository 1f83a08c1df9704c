package dev.lull.launcher.attempt;

import dev.lull.launcher.link.ToLauncher;

/** What can happen to an attempt, apart from the passing of time. */
public sealed interface Event {

  /** A message from an agent. */
  record Heard(int worker, ToLauncher message) implements Event {}

  /** An agent can no longer be reached. */
  record Lost(int worker, String how) implements Event {}

  /**
   * A request to stop.
   *
   * @param cause for people; empty where they expect silence
   * @param graceful whether a program that watches for it gets its grace period
   */
  record Stop(String cause, int exitCode, boolean graceful) implements Event {}
}

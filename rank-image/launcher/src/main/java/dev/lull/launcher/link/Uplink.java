package dev.lull.launcher.link;

/** An agent's way to the launcher. Once contact is lost, what is sent is discarded. */
public interface Uplink {

  /** Sends without waiting, and never behind output. */
  void send(ToLauncher message);

  /** Sends in line with the ranks' output, and so waits while the job's reader is slow. */
  void stream(ToLauncher message) throws InterruptedException;
}

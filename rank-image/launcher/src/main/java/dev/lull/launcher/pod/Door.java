package dev.lull.launcher.pod;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.concurrent.locks.LockSupport;

/**
 * A port that anything in the cluster may connect to. Strangers get little time and bounded room:
 * when there are too many, the oldest is dropped, so that idle ones cannot keep an agent out.
 */
final class Door {
  /** Serves one connection. It is closed afterwards, and an exception only ends it. */
  interface Host {
    /** Calls {@code trust} if the visitor has proved itself, and may stay as long as it likes. */
    void serve(Socket visitor, Runnable trust) throws IOException, InterruptedException;
  }

  private static final int MAX_STRANGERS = 1024;
  private static final int STRANGER_SILENCE_MILLIS = 10_000;
  private static final long PAUSE_AFTER_FAILURE_NANOS = 100_000_000;

  private final SequencedSet<Socket> strangers = new LinkedHashSet<>();
  private final ServerSocket server;
  private final Host host;

  private Door(ServerSocket server, Host host) {
    this.server = server;
    this.host = host;
  }

  /** Listens for the rest of the process's life. */
  static void open(String ip, int port, Host host) throws IOException {
    try {
      var door = new Door(new ServerSocket(port, MAX_STRANGERS, InetAddress.ofLiteral(ip)), host);
      Thread.ofPlatform().daemon().name("lull-door").start(door::accept);
    } catch (IOException e) {
      throw new IOException(
          "cannot listen on port " + port + " of " + ip + ": " + e.getMessage(), e);
    }
  }

  private void accept() {
    while (true) {
      try {
        Socket visitor = server.accept();
        note(visitor);
        Thread.ofVirtual().name("lull-visitor").start(() -> serve(visitor));
      } catch (IOException _) {
        // Out of file descriptors, most likely, until a stranger's time is up.
        LockSupport.parkNanos(PAUSE_AFTER_FAILURE_NANOS);
      }
    }
  }

  private void serve(Socket visitor) {
    try (visitor) {
      visitor.setSoTimeout(STRANGER_SILENCE_MILLIS);
      visitor.setTcpNoDelay(true);
      host.serve(visitor, () -> forget(visitor));
    } catch (IOException | InterruptedException _) {
      // Not logged: the log is the job's output, and a stranger must not be able to fill it.
    } finally {
      forget(visitor);
    }
  }

  private synchronized void note(Socket visitor) throws IOException {
    if (strangers.size() == MAX_STRANGERS) {
      strangers.removeFirst().close();
    }
    strangers.add(visitor);
  }

  private synchronized void forget(Socket visitor) {
    strangers.remove(visitor);
  }
}

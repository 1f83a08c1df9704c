package dev.lull.launcher.pod;

import dev.lull.control.Handshake;
import dev.lull.launcher.attempt.Event;
import dev.lull.launcher.attempt.Launcher;
import dev.lull.launcher.link.Link;
import dev.lull.launcher.link.ToAgent;
import dev.lull.launcher.link.ToLauncher;
import dev.lull.launcher.link.Uplink;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Receives agents for the launcher. Each connects twice: a connection that starts with {@link
 * ToLauncher.Arrived} is for control, and the other carries output.
 */
final class AgentDesk implements Door.Host {
  /** For what a lost worker had already sent to be read. */
  private static final Duration LAST_OUTPUT = Duration.ofSeconds(1);

  private final Launcher launcher;
  private final Handshake handshake;
  private final int workers;
  private final Intake intake;
  private final Map<Socket, Integer> workerBySocket = new ConcurrentHashMap<>();

  AgentDesk(Launcher launcher, String secret, int workers) {
    this.launcher = launcher;
    this.handshake = new Handshake(secret, Handshake.LAUNCHER);
    this.workers = workers;
    this.intake = new Intake(workers);
  }

  @Override
  public void serve(Socket socket, Runnable trust) throws IOException, InterruptedException {
    InputStream in = socket.getInputStream();
    int worker = handshake.admit(in, socket.getOutputStream());
    if (worker < 0 || worker >= workers) {
      return;
    }
    trust.run();
    socket.setSoTimeout(0);
    workerBySocket.put(socket, worker);
    try {
      Uplink uplink = launcher.uplink(worker);
      ToLauncher message = intake.passOutput(socket, uplink);
      if (message instanceof ToLauncher.Arrived(String host)) {
        control(worker, host, Link.toAgent(socket));
      } else if (message instanceof ToLauncher.Drained) {
        uplink.stream(message);
        in.transferTo(OutputStream.nullOutputStream()); // The agent takes a close for lost output.
      }
    } finally {
      workerBySocket.remove(socket);
    }
  }

  private void control(int worker, String host, Link<ToLauncher, ToAgent> link)
      throws IOException, InterruptedException {
    Consumer<ToAgent> agent =
        message -> {
          link.send(message);
          if (message instanceof ToAgent.ContactTimeout(long millis)) {
            link.timeOutAfter(millis);
          }
        };
    if (launcher.admit(worker, host, agent)) {
      String how = link.run(Thread.ofVirtual().factory(), launcher.uplink(worker)::send);
      launcher.on(new Event.Lost(worker, how));
      hangUpOn(worker);
    }
  }

  /** A worker that fell silent within a frame must not keep the room that the others wait for. */
  private void hangUpOn(int worker) throws IOException, InterruptedException {
    Thread.sleep(LAST_OUTPUT);
    for (Map.Entry<Socket, Integer> connection : workerBySocket.entrySet()) {
      if (connection.getValue() == worker) {
        connection.getKey().close();
      }
    }
  }
}

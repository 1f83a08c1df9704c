package dev.lull.launcher.pod;

import dev.lull.control.Handshake;
import dev.lull.control.RecordCodec;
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
import java.util.function.Consumer;

/**
 * Receives agents for the launcher. Each connects twice: a connection that starts with {@link
 * ToLauncher.Arrived} is for control, and the other carries output.
 */
final class AgentDesk implements Door.Host {
  private static final RecordCodec<ToLauncher> CODEC = new RecordCodec<>(ToLauncher.class);

  private final Launcher launcher;
  private final Handshake handshake;
  private final int workers;

  AgentDesk(Launcher launcher, String secret, int workers) {
    this.launcher = launcher;
    this.handshake = new Handshake(secret, Handshake.LAUNCHER);
    this.workers = workers;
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
    ToLauncher message = CODEC.read(in);
    if (message instanceof ToLauncher.Arrived(String host)) {
      control(worker, host, Link.toAgent(socket));
      return;
    }
    Uplink uplink = launcher.uplink(worker);
    for (; message instanceof ToLauncher.Output; message = CODEC.read(in)) {
      uplink.stream(message);
    }
    if (message instanceof ToLauncher.Drained) {
      uplink.stream(message);
      in.transferTo(OutputStream.nullOutputStream()); // The agent takes a close for lost output.
    }
  }

  private void control(int worker, String host, Link<ToLauncher, ToAgent> link) {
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
    }
  }
}

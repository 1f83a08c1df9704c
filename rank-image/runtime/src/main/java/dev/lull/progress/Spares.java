package dev.lull.progress;

import dev.lull.protocol.Receive;
import dev.lull.protocol.Send;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One send and one receive that blocking calls borrow, so that a single thread allocates neither.
 */
public final class Spares {
  private final AtomicReference<@Nullable Send> send = new AtomicReference<>();
  private final AtomicReference<@Nullable Receive> receive = new AtomicReference<>();

  /** Borrows the send, or makes one if it is out. */
  public Send send() {
    Send spare = send.getAndSet(null);
    return spare != null ? spare : new Send();
  }

  /** Borrows the receive, or makes one if it is out. */
  public Receive receive() {
    Receive spare = receive.getAndSet(null);
    return spare != null ? spare : new Receive();
  }

  /** Returns a send that has ended. */
  public void giveBack(Send ended) {
    ended.releaseBuffer();
    send.setRelease(ended);
  }

  /** Returns a receive that has ended. */
  public void giveBack(Receive ended) {
    ended.releaseBuffer();
    receive.setRelease(ended);
  }
}

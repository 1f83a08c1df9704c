package dev.lull.transport.tcp;

import dev.lull.control.Handshake;
import dev.lull.transport.WaitPoint;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * Dials and accepts connections between ranks, on one thread that is otherwise blocked.
 *
 * <p>So a rank can be reached while it computes, and strangers never touch the engine. When two
 * ranks dial each other at once, the lower one's call is kept. A call that fails is repeated until
 * the contact timeout.
 */
public final class Switchboard implements Closeable {
  private static final long REDIAL_NANOS = 100_000_000;
  private static final int MOST_STRANGERS = 256;

  /** Learns how calls end, on the switchboard's thread. */
  public interface Listener {
    /** Takes over a connection whose handshake is done. */
    void onConnected(int peer, SocketChannel channel);

    /** Learns that a peer could not be reached in time. */
    void onUnreachable(int peer, String cause);
  }

  /** A wish to reach a peer, over any number of tries. */
  private static final class Call {
    long giveUpNanos;
    long redialNanos;
    boolean ringing;
    String lastProblem = "no answer";
  }

  private final int rank;
  private final int size;
  private final Supplier<Handshake> handshake;
  private final Duration timeout;
  private final WaitPoint waitPoint = new WaitPoint();
  private final ServerSocketChannel server = ServerSocketChannel.open();
  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
  private final Map<Integer, Call> calls = new HashMap<>();
  private final SequencedMap<Greeting, SelectionKey> greetings = new LinkedHashMap<>();
  private final BitSet connected = new BitSet();
  private final Listener listener;
  private volatile List<InetSocketAddress> addresses = List.of();
  private boolean closed;

  /** Listens on a free port of {@code host}; {@link #start} begins to answer. */
  public Switchboard(
      int rank, int size, InetAddress host, String secret, Duration timeout, Listener listener)
      throws IOException {
    this.rank = rank;
    this.size = size;
    this.handshake = () -> new Handshake(secret, rank); // a job in one pod never loads the ciphers
    this.timeout = timeout;
    this.listener = listener;
    server.bind(new InetSocketAddress(host, 0), size + MOST_STRANGERS);
    waitPoint.register(server.configureBlocking(false), SelectionKey.OP_ACCEPT, this::accept);
  }

  /** The port that it listens on. */
  public int port() {
    return server.socket().getLocalPort();
  }

  /** Starts the thread, given every rank's address. Calls that came earlier have waited for it. */
  public void start(List<InetSocketAddress> addresses) {
    this.addresses = addresses;
    Thread.ofPlatform().name("lull-switchboard").daemon().start(this::run);
  }

  void dial(int peer) {
    post(
        () -> {
          if (!connected.get(peer)) {
            var call = new Call();
            call.redialNanos = System.nanoTime();
            call.giveUpNanos = call.redialNanos + timeout.toNanos();
            calls.putIfAbsent(peer, call);
          }
        });
  }

  void cancel(int peer) {
    post(() -> endCall(peer));
  }

  /** Lets a peer connect again, after its connection was dropped unused. */
  void forget(int peer) {
    post(() -> connected.clear(peer));
  }

  @Override
  public void close() {
    if (addresses.isEmpty()) {
      waitPoint.close();
    } else {
      post(() -> closed = true);
    }
  }

  private void post(Runnable errand) {
    errands.add(errand);
    waitPoint.wake();
  }

  private void run() {
    try (waitPoint) {
      while (!closed) {
        waitPoint.block(calls.isEmpty() && greetings.isEmpty() ? WaitPoint.FOREVER : REDIAL_NANOS);
        for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
          errand.run();
        }
        waitPoint.dispatch();
        keepTime(System.nanoTime());
      }
    }
  }

  private void keepTime(long now) {
    for (Greeting greeting : List.copyOf(greetings.keySet())) {
      if (now - greeting.deadlineNanos >= 0) {
        fail(greeting, "no answer");
      }
    }
    Map.copyOf(calls)
        .forEach(
            (peer, call) -> {
              if (now - call.giveUpNanos >= 0) {
                endCall(peer);
                listener.onUnreachable(
                    peer,
                    "no connection to %s within %d s: %s"
                        .formatted(addresses.get(peer), timeout.toSeconds(), call.lastProblem));
              } else if (!call.ringing && now - call.redialNanos >= 0) {
                ring(peer, call);
              }
            });
  }

  private void ring(int peer, Call call) {
    call.redialNanos = System.nanoTime() + REDIAL_NANOS;
    try {
      var greeting =
          Greeting.asCaller(SocketChannel.open(), handshake.get(), peer, call.giveUpNanos);
      call.ringing = true;
      try {
        Sockets.configure(greeting.channel, timeout);
        watch(
            greeting,
            greeting.channel.connect(addresses.get(peer))
                ? SelectionKey.OP_READ
                : SelectionKey.OP_CONNECT);
      } catch (IOException e) {
        fail(greeting, e.toString());
      }
    } catch (IOException e) {
      call.lastProblem = e.toString();
    }
  }

  private void accept() {
    SocketChannel channel = null;
    try {
      channel = server.accept();
      if (channel != null) {
        Sockets.configure(channel, timeout);
        watch(
            Greeting.asListener(channel, handshake.get(), System.nanoTime() + timeout.toNanos()),
            SelectionKey.OP_READ);
      }
    } catch (IOException _) {
      if (channel != null) {
        WaitPoint.discard(channel); // a rank would call again
      }
    }
    if (greetings.size() > size + MOST_STRANGERS) {
      fail(greetings.firstEntry().getKey(), "too many callers");
    }
  }

  private void watch(Greeting greeting, int operations) throws IOException {
    greetings.put(
        greeting, waitPoint.register(greeting.channel, operations, () -> advance(greeting)));
  }

  private void advance(Greeting greeting) {
    SelectionKey key = greetings.get(greeting);
    try {
      if (key == null || !greeting.channel.finishConnect()) {
        return;
      }
      key.interestOps(SelectionKey.OP_READ);
      OptionalInt proved = greeting.advance();
      if (proved.isEmpty()) {
        return;
      }
      int peer = proved.getAsInt();
      if (greeting.callee == Greeting.UNKNOWN) {
        if (!isWelcome(peer)) {
          fail(greeting, "not wanted");
          return;
        }
        greeting.admit();
      }
      key.cancel();
      greetings.remove(greeting);
      endCall(peer);
      connected.set(peer);
      listener.onConnected(peer, greeting.channel);
    } catch (IOException e) {
      fail(greeting, e.toString());
    }
  }

  private boolean isWelcome(int caller) {
    boolean ownCallWins = rank < caller && calls.containsKey(caller);
    return caller >= 0 && caller < size && caller != rank && !connected.get(caller) && !ownCallWins;
  }

  private void fail(Greeting greeting, String problem) {
    greetings.remove(greeting);
    WaitPoint.discard(greeting.channel);
    Call call = calls.get(greeting.callee);
    if (call != null) {
      call.ringing = false;
      call.lastProblem = problem;
    }
  }

  private void endCall(int peer) {
    if (calls.remove(peer) != null) {
      List.copyOf(greetings.keySet()).stream()
          .filter(greeting -> greeting.callee == peer)
          .forEach(greeting -> fail(greeting, "cancelled"));
    }
  }
}

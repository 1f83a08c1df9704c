package dev.lull.protocol;

import dev.lull.PeerLostException;
import java.util.ArrayDeque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of the traffic with one other rank, or of a rank with itself. */
final class Peer {
  final int rank;

  /** Sends in the order of their calls, which is why messages never overtake. */
  final ArrayDeque<Send> sends = new ArrayDeque<>(2);

  /** The ids of its messages that have a receive, where there was no room to say so at once. */
  final ArrayDeque<Integer> toClear = new ArrayDeque<>(0);

  long creditBytes;
  long owedBytes;
  boolean owesGoodbye;

  /** Whether it has been sent anything, or will be, and so needs a goodbye to know the end. */
  boolean addressed;

  /** Whether it is among the peers with frames that found no room. */
  boolean stalled;

  /** Its message whose payload is coming in. */
  @Nullable Arrival incoming;

  /** Why nothing more will come from it, if that is so. */
  @Nullable String gone;

  Peer(int rank, long creditBytes) {
    this.rank = rank;
    this.creditBytes = creditBytes;
  }

  /** The error of a call that needs this peer, once it is gone. */
  Supplier<RuntimeException> lost(String call) {
    String cause = gone == null ? "this rank has closed its world" : gone;
    return () ->
        new PeerLostException(call + " needs rank " + rank + " of the world, but " + cause);
  }
}

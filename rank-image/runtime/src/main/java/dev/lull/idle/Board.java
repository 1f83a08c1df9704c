package dev.lull.idle;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.lull.matching.Posted;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/**
 * What one rank waits for, in shared memory, so that its agent can look without waking it.
 *
 * <pre>
 *   0  turn   odd while the rank is stuck; grows by one on each change
 *   8  peer   12  tag   16  length of the call's name   20  the name, in ASCII
 * </pre>
 */
public final class Board {
  /** The size of one board. */
  public static final int BYTES = 128;

  /** As a peer or tag: any will do. */
  public static final int ANY = Posted.ANY;

  /** As a peer or tag: the call has none to show. */
  public static final int NONE = -2;

  private static final long TURN = 0;
  private static final long PEER = 8;
  private static final long TAG = 12;
  private static final long CALL_LENGTH = 16;
  private static final long CALL = 20;
  private static final VarHandle LONG = JAVA_LONG.varHandle();

  private final MemorySegment memory;
  private long turn;

  /**
   * One look at a board.
   *
   * @param stuck whether the rank is in a wait with no timeout that is getting nowhere
   * @param progress differs between two looks if the rank was not stuck all the time between them
   * @param waitsFor such as "rank 3 with tag 7, in receive"; empty unless stuck
   */
  public record Reading(boolean stuck, long progress, String waitsFor) {}

  /** The board in the given {@link #BYTES} bytes. */
  public Board(MemorySegment memory) {
    this.memory = memory;
  }

  /** Shows the rank as stuck in a call, unless it is shown so already. */
  public void post(String call, int peer, int tag) {
    if (isStuck(turn)) {
      return;
    }
    VarHandle.storeStoreFence(); // pairs with the fence in read: these writes follow the last clear
    memory.set(JAVA_INT, PEER, peer);
    memory.set(JAVA_INT, TAG, tag);
    memory.set(JAVA_INT, CALL_LENGTH, call.length());
    for (int i = 0; i < call.length(); i++) {
      memory.set(JAVA_BYTE, CALL + i, (byte) call.charAt(i));
    }
    LONG.setRelease(memory, TURN, ++turn); // pairs with the first load in read
  }

  /** Shows the rank as getting somewhere. */
  public void clear() {
    if (isStuck(turn)) {
      LONG.setRelease(memory, TURN, ++turn);
    }
  }

  /** Looks at the board, from any process. */
  public Reading read() {
    long before = (long) LONG.getAcquire(memory, TURN);
    String waitsFor = describe();
    VarHandle.loadLoadFence(); // the text is whole if the turn is unchanged after it
    boolean stuck = isStuck(before) && before == (long) LONG.getAcquire(memory, TURN);
    return new Reading(stuck, before, stuck ? waitsFor : "");
  }

  private String describe() {
    int peer = memory.get(JAVA_INT, PEER);
    int tag = memory.get(JAVA_INT, TAG);
    var text =
        new StringBuilder(peer == NONE ? "other ranks" : peer == ANY ? "any rank" : "rank " + peer);
    if (tag != NONE) {
      text.append(tag == ANY ? " with any tag" : " with tag " + tag);
    }
    text.append(", in ");
    for (int i = 0; i < memory.get(JAVA_INT, CALL_LENGTH); i++) {
      text.append((char) memory.get(JAVA_BYTE, CALL + i));
    }
    return text.toString();
  }

  private static boolean isStuck(long turn) {
    return (turn & 1) == 1;
  }
}

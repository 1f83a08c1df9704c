package dev.lull.transport;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * The header of a frame, the same in a ring and on a socket. Instances are reused for every frame.
 *
 * <pre>
 *   0  kind (high 8 bits), length (low 24)     4  tag
 *   8  context                                16  signature     20  id
 *  24  size
 * </pre>
 */
public final class Frame {
  /** The size of a header. */
  public static final int BYTES = 32;

  /** The most payload that follows one header. A longer message goes on in {@link Kind#MORE}. */
  public static final int MAX_LENGTH = 256 * 1024;

  private static final ValueLayout.OfInt INT = JAVA_INT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final ValueLayout.OfLong LONG = JAVA_LONG_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final Kind[] KINDS = Kind.values();

  /** What a frame says. */
  public enum Kind {
    /** A message's envelope and the start of its payload. */
    EAGER,
    /** A message's envelope alone; its sender waits for {@link #CLEAR}. */
    ANNOUNCE,
    /** The announced message {@code id} has a receive. */
    CLEAR,
    /** The start of the announced message {@code id}'s payload. */
    DATA,
    /** The next part of the payload that this sender started last. */
    MORE,
    /** The receiver has room for {@code size} more bytes of eager messages. */
    CREDIT,
    /** The sender's last frame. */
    GOODBYE;

    boolean hasPayload() {
      return this == EAGER || this == DATA || this == MORE;
    }
  }

  public Kind kind = Kind.EAGER;

  /** The bytes of payload in this frame. */
  public int length;

  public int tag;

  /** Keeps communicators apart, and their collectives from their other traffic. */
  public long context;

  /** What the sender takes a collective to be; 0 in other traffic. */
  public int signature;

  public int id;

  /** The bytes of payload in the whole message. */
  public long size;

  /** Writes the header at {@code offset}. */
  @SuppressWarnings("EnumOrdinal") // both ends run the same image
  public void write(MemorySegment memory, long offset) {
    memory.set(INT, offset, kind.ordinal() << 24 | length);
    memory.set(INT, offset + 4, tag);
    memory.set(LONG, offset + 8, context);
    memory.set(INT, offset + 16, signature);
    memory.set(INT, offset + 20, id);
    memory.set(LONG, offset + 24, size);
  }

  /** Reads the header at {@code offset}. */
  public void read(MemorySegment memory, long offset) {
    int word = memory.get(INT, offset);
    if (word >>> 24 >= KINDS.length) {
      throw new MalformedFrameException("unknown kind " + (word >>> 24));
    }
    kind = KINDS[word >>> 24];
    length = word & 0xFFFFFF;
    tag = memory.get(INT, offset + 4);
    context = memory.get(LONG, offset + 8);
    signature = memory.get(INT, offset + 16);
    id = memory.get(INT, offset + 20);
    size = memory.get(LONG, offset + 24);
    if (length > (kind.hasPayload() ? MAX_LENGTH : 0) || size < 0 || tag < 0) {
      throw new MalformedFrameException(
          kind + " with length " + length + ", size " + size + " and tag " + tag);
    }
  }
}

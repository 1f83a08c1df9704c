package dev.lull.protocol;

/**
 * How much a rank may be sent before it asks for it.
 *
 * <p>Each sender starts with an equal part of the budget as credit, spends it on eager messages,
 * and gets it back as they are received. With none left it announces its messages instead, and
 * their payload stays with it.
 */
final class Budget {
  /** The longest message that goes without waiting for its receive. */
  static final int EAGER_BYTES = 64 * 1024;

  /** A sender goes by its own heap, since the ranks of a job have the same. */
  private static final long TOTAL_BYTES =
      Math.clamp(Runtime.getRuntime().maxMemory() / 4, 4L << 20, 64L << 20);

  private static final long LEAST_CREDIT_BYTES = 256 * 1024;
  private static final int BOOKKEEPING_BYTES = 384;

  private Budget() {}

  static long creditPerSender(int size) {
    return Math.max(LEAST_CREDIT_BYTES, TOTAL_BYTES / Math.max(1, size - 1));
  }

  /** How much is owed before it is given back: less than any sender's credit, whatever its heap. */
  static long repayAtBytes(long creditBytes) {
    return creditBytes / 32;
  }

  static long cost(long messageBytes) {
    return Storage.blockBytes(messageBytes) + BOOKKEEPING_BYTES;
  }
}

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

  private static final long TOTAL_BYTES = 64 * 1024 * 1024;
  private static final long LEAST_CREDIT_BYTES = 256 * 1024;
  private static final int BOOKKEEPING_BYTES = 384;

  private Budget() {}

  static long creditPerSender(int size) {
    return Math.max(LEAST_CREDIT_BYTES, TOTAL_BYTES / Math.max(1, size - 1));
  }

  static long cost(long messageBytes) {
    return messageBytes + BOOKKEEPING_BYTES;
  }
}

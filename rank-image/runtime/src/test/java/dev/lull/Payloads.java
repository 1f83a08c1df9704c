package dev.lull;

import java.util.SplittableRandom;

/** Messages that a receiver can predict. */
final class Payloads {
  private Payloads() {}

  static byte[] bytes(int length, long seed) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  static Span number(long value) {
    return Span.of(new long[] {value});
  }

  static long receiveNumber(Communicator ranks, int source, int tag) {
    long[] value = new long[1];
    ranks.receive(Span.of(value), source, tag);
    return value[0];
  }
}

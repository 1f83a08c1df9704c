package dev.lull.launcher.output;

import java.util.Arrays;

/** Holds back the start of a line until its end arrives, or until it is too long to hold. */
final class LineBuffer {
  static final int MAX_LINE_BYTES = 1 << 20;

  private static final int LONGEST_UTF8_TAIL = 3;

  private byte[] held = new byte[0];

  /** Takes at most {@link #MAX_LINE_BYTES}, and returns the whole lines that there now are. */
  byte[] add(byte[] bytes, int count) {
    int before = held.length;
    byte[] all = Arrays.copyOf(held, before + count);
    System.arraycopy(bytes, 0, all, before, count);

    int firstEnd = before;
    while (firstEnd < all.length && all[firstEnd] != '\n') {
      firstEnd++;
    }
    if (firstEnd > MAX_LINE_BYTES) {
      all = split(all);
    }
    int end = all.length;
    int searched = Math.max(0, before - LONGEST_UTF8_TAIL);
    while (end > searched && all[end - 1] != '\n') {
      end--;
    }
    if (end == searched) {
      held = all;
      return new byte[0];
    }
    held = Arrays.copyOfRange(all, end, all.length);
    return Arrays.copyOf(all, end);
  }

  /** Gives up the unfinished line. */
  byte[] flush() {
    byte[] rest = held;
    held = new byte[0];
    return rest;
  }

  boolean isEmpty() {
    return held.length == 0;
  }

  /** Inserts a line feed at the limit, or just before it so that no character is torn. */
  private static byte[] split(byte[] line) {
    int at = MAX_LINE_BYTES;
    while (at > MAX_LINE_BYTES - LONGEST_UTF8_TAIL && (line[at] & 0xc0) == 0x80) {
      at--;
    }
    byte[] lines = Arrays.copyOf(line, line.length + 1);
    System.arraycopy(line, at, lines, at + 1, line.length - at);
    lines[at] = '\n';
    return lines;
  }
}

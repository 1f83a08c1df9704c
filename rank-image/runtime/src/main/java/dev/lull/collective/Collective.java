package dev.lull.collective;

import java.util.function.Consumer;

/**
 * A collective whose arguments have been checked, ready to run on the caller's thread or another.
 *
 * @param signature a digest of the arguments that all ranks must share, which every message carries
 */
public record Collective(int signature, Consumer<Round> algorithm) {

  /** A collective of the given kind; {@code detail} digests its root, operation and the like. */
  public static Collective of(String kind, long detail, Consumer<Round> algorithm) {
    return new Collective((31 * kind.hashCode() + Long.hashCode(detail)) << 1 | 1, algorithm);
  }
}

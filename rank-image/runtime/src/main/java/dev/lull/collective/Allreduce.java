package dev.lull.collective;

import dev.lull.collective.Reduction.Piece;

/**
 * A reduction whose outcome every rank gets, with the same bits.
 *
 * <p>The first ranks pair up until a power of two is left. Those then meet at distances 1, 2, 4 and
 * so on, so each partial result covers consecutive ranks. Short vectors are exchanged whole
 * (recursive doubling). Long ones are halved at each step and gathered back (Rabenseifner). Both
 * bracket the operands alike, so the length does not change the rounding.
 */
public final class Allreduce {
  static final int HALVING_FROM_BYTES = 16 * 1024;

  private final Round round;
  private final Piece piece;

  /** How many ranks take part in the meetings, and how many pairs were folded to get there. */
  private final int players;

  private final int pairs;

  private Allreduce(Round round, Piece piece) {
    this.round = round;
    this.piece = piece;
    players = Integer.highestOneBit(round.size());
    pairs = round.size() - players;
  }

  /** As a {@link Reduction.Algorithm}. */
  public static void run(Round round, Piece piece) {
    int rank = round.rank();
    var allreduce = new Allreduce(round, piece);
    if (rank >= 2 * allreduce.pairs) {
      allreduce.play(rank - allreduce.pairs, piece.operand());
    } else if (rank % 2 == 0) {
      round.send(rank + 1, piece.operand());
      round.receive(rank + 1, piece.result());
    } else {
      round.receive(rank - 1, piece.incoming());
      piece.combiner().combine(piece.incoming(), piece.operand(), piece.result());
      allreduce.play(rank / 2, piece.result());
      round.send(rank - 1, piece.result());
    }
  }

  private void play(int player, Elements own) {
    if (players == 1) {
      own.copyTo(piece.result());
    } else if (own.bytes() >= HALVING_FROM_BYTES) {
      halve(player, 1, own, piece.result());
    } else {
      for (int distance = 1; distance < players; distance *= 2) {
        Elements partial = distance == 1 ? own : piece.result();
        meet(player, distance, partial, partial, piece.result());
      }
    }
  }

  private void halve(int player, int distance, Elements own, Elements result) {
    if (distance == players) {
      return;
    }
    int width = piece.combiner().width();
    long lowerCount = own.count() / width / 2 * width;
    boolean keepsLower = (player & distance) == 0;
    Elements kept = half(result, lowerCount, keepsLower);
    meet(
        player,
        distance,
        half(own, lowerCount, !keepsLower),
        half(own, lowerCount, keepsLower),
        kept);
    halve(player, 2 * distance, kept, kept);
    int partner = rankOf(player ^ distance);
    round.exchange(partner, kept, partner, half(result, lowerCount, !keepsLower));
  }

  /** Gives the partner {@code given}, and combines what it gives with {@code kept}. */
  private void meet(int player, int distance, Elements given, Elements kept, Elements result) {
    int partner = rankOf(player ^ distance);
    Elements theirs = piece.incoming().slice(0, kept.count());
    round.exchange(partner, given, partner, theirs);
    boolean isLower = (player & distance) == 0;
    piece.combiner().combine(isLower ? kept : theirs, isLower ? theirs : kept, result);
  }

  private int rankOf(int player) {
    return player < pairs ? 2 * player + 1 : player + pairs;
  }

  private static Elements half(Elements all, long lowerCount, boolean lower) {
    return lower ? all.slice(0, lowerCount) : all.slice(lowerCount, all.count() - lowerCount);
  }
}

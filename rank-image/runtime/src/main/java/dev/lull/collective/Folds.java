package dev.lull.collective;

import dev.lull.collective.Reduction.Piece;

/** The reductions in which ranks get different outcomes. */
public final class Folds {
  private Folds() {}

  /**
   * Merges neighbouring runs of ranks, twice as long in each step. A run's result is held by the
   * root if it is in the run, and else by the run's first rank, so the root does not change the
   * rounding.
   */
  public static void reduce(Round round, Piece piece, int root) {
    Elements partial = piece.operand();
    for (int length = 1; length < round.size(); length *= 2) {
      int own = round.rank() & -length;
      int other = own ^ length;
      if (other >= round.size()) {
        continue;
      }
      int partner = holder(other, length, root);
      if (holder(Math.min(own, other), 2 * length, root) == partner) {
        round.send(partner, partial);
        return;
      }
      Elements theirs = piece.incoming();
      round.receive(partner, theirs);
      piece
          .combiner()
          .combine(own < other ? partial : theirs, own < other ? theirs : partial, piece.result());
      partial = piece.result();
    }
    partial.copyTo(piece.result());
  }

  /** After the step at a distance, each rank's result covers twice as many ranks, up to itself. */
  public static void scan(Round round, Piece piece) {
    Elements partial = piece.result();
    piece.operand().copyTo(partial);
    for (int distance = 1; distance < round.size(); distance *= 2) {
      if (shift(round, distance, partial, piece.incoming())) {
        piece.combiner().combine(piece.incoming(), partial, partial);
      }
    }
  }

  /** A scan, moved up by one rank. */
  public static void exscan(Round round, Piece piece) {
    scan(round, piece);
    if (shift(round, 1, piece.result(), piece.incoming())) {
      piece.incoming().copyTo(piece.result());
    }
  }

  /**
   * Sends upwards and receives from below where there is such a rank, and says whether it received.
   */
  private static boolean shift(Round round, int distance, Elements data, Elements into) {
    int to = round.rank() + distance;
    int from = round.rank() - distance;
    if (from >= 0 && to < round.size()) {
      round.exchange(to, data, from, into);
    } else if (from >= 0) {
      round.receive(from, into);
    } else if (to < round.size()) {
      round.send(to, data);
    }
    return from >= 0;
  }

  private static int holder(int first, int length, int root) {
    return root >= first && root < first + length ? root : first;
  }
}

package dev.lull.bench;

/**
 * How much measuring to do.
 *
 * @param rounds how many times each program is started
 * @param warmUpMillis how long each start runs before it is measured; in a comparison, for each
 *     rank, since each compiles its own code
 */
record Effort(int rounds, int warmUpMillis, int measureMillis) {
  /** Enough to see that everything runs, and too little for figures. */
  static final Effort SMOKE = new Effort(1, 100, 100);

  static Effort full(int rounds) {
    return new Effort(rounds, 1500, 500);
  }
}

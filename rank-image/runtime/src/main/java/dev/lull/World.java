package dev.lull;

import dev.lull.rank.Membership;
import java.util.Map;

/** The communicator of all ranks of the job, and this rank's handle on the job itself. */
public final class World extends Communicator implements AutoCloseable {

  World(Membership membership) {
    super(membership, 0, everyone(membership.size()));
  }

  /**
   * Whether the job has been asked to stop, by an eviction, a suspension, a deadline or a signal.
   *
   * <p>It turns true on every rank, though not at the same instant, so agree on it with {@code
   * allreduce(stopRequested(), Op.OR)}. Messages flow for the grace period, in which the program
   * can save its state. A program that has never called this is ended at once instead.
   */
  public boolean stopRequested() {
    return membership.stopRequested();
  }

  /**
   * Runs a block of calls on this thread under other {@code idle.*} parameters, which outrank all
   * other sources. While several threads wait, the first one's apply, and the others are parked.
   *
   * @throws IllegalArgumentException if a name or a value is refused
   */
  public <X extends Throwable> void withParameters(Map<String, String> parameters, Block<X> block)
      throws X {
    membership.withParameters(parameters, block);
  }

  /** What this rank has spent so far. */
  public Statistics statistics() {
    return new Statistics(membership.usage());
  }

  /**
   * Delivers pending sends and leaves, without waiting for what other ranks' programs do. Pending
   * receives fail, and so does every later call but this one.
   */
  @Override
  public void close() {
    membership.leave();
  }

  private static Group everyone(int size) {
    int[] ranks = new int[size];
    for (int rank = 0; rank < size; rank++) {
      ranks[rank] = rank;
    }
    return Group.ofWorldRanks(ranks);
  }
}

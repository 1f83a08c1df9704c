package dev.lull;

import dev.lull.rank.RankMain;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Where a program joins its job.
 *
 * {@snippet :
 * try (var world = Lull.world()) {
 *   double total = world.allreduce(1.0, Op.SUM);
 *   IO.println(world.rank() + " of " + total);
 * }
 * }
 */
public final class Lull {
  private static final ReentrantLock JOINING = new ReentrantLock();
  private static @Nullable World world;

  private Lull() {}

  /**
   * Joins the job, and waits until every rank has. Later calls give the same world. A program that
   * no launcher has started, as in an IDE, is a job of one rank.
   *
   * @throws IllegalArgumentException if a parameter, from any source, is refused
   * @throws PeerLostException if another rank ends without joining
   */
  public static World world() {
    return world(Map.of());
  }

  /**
   * As {@link #world()}, with parameters that outrank all other sources, such as {@code
   * idle.policy}.
   *
   * @throws IllegalStateException if parameters are given after the rank has joined
   */
  public static World world(Map<String, String> parameters) {
    JOINING.lock();
    try {
      if (world == null) {
        world = new World(RankMain.rank().join(parameters));
      } else if (!parameters.isEmpty()) {
        throw new IllegalStateException("this rank has joined already; use World.withParameters");
      }
      return world;
    } finally {
      JOINING.unlock();
    }
  }
}

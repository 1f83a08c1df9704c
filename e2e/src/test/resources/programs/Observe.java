import dev.lull.*;
import java.lang.management.*;

/** Rank 1 waits for rank 0, and prints how it has waited. An argument is a policy set in code. */
void main(String[] args) throws InterruptedException {
  try (var world = args.length > 0 ? Lull.world(Map.of("idle.policy", args[0])) : Lull.world()) {
    world.barrier();
    if (world.rank() == 0) {
      Thread.sleep(1500);
      world.barrier();
      return;
    }
    world.barrier();
    Statistics life = world.statistics();
    IO.println(
        "observed: {spinningMs: %d, yieldingMs: %d, restingMs: %d, wakeUps: %d}"
            .formatted(
                life.spinning().toMillis(),
                life.yielding().toMillis(),
                life.resting().toMillis(),
                life.wakeUps()));
    IO.println("heap " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB");
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      IO.println("collector " + collector.getName());
    }
  }
}

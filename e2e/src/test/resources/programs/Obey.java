import dev.lull.Lull;
import dev.lull.Op;
import dev.lull.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;

/** Follows the orders in ORDERS, one for each attempt; the last one stands. */
public class Obey {
  public static void main(String[] args) throws Exception {
    String[] orders = System.getenv("ORDERS").split(",");
    int attempt = Integer.parseInt(System.getenv("LULL_ATTEMPT"));
    String order = orders[Math.min(attempt, orders.length) - 1];
    try (World world = Lull.world()) {
      world.stopRequested();
      IO.println("rank " + world.rank() + " obeys " + order + " in attempt " + attempt);
      world.barrier();
      switch (order) {
        case "finish" -> {}
        case "dawdle" -> Thread.sleep(3000);
        case "hold" -> hold(world);
        case "echo" -> echo(world, args);
        case "gorge" -> gorge();
        case "throw" -> {
          if (world.rank() == world.size() - 1) {
            throw new IllegalStateException("thrown on order");
          }
        }
        default -> throw new IllegalArgumentException(order);
      }
      world.barrier();
    }
  }

  /** Passes messages until the gate opens, or until every rank has been asked to stop. */
  static void hold(World world) throws IOException, InterruptedException {
    while (world.allreduce(Files.size(Path.of("/gate/open")), Op.SUM) == 0) {
      if (world.allreduce(world.stopRequested() ? 1.0 : 0.0, Op.SUM) == world.size()) {
        IO.println("rank " + world.rank() + " stopped in good order");
        return;
      }
      Thread.sleep(250);
    }
  }

  static void echo(World world, String[] args) {
    if (world.rank() == 0) {
      String all = String.join("\0", args) + "\0" + System.getenv("AWKWARD");
      IO.println("echo " + Base64.getEncoder().encodeToString(all.getBytes(StandardCharsets.UTF_8)));
    }
  }

  /** Takes 1 GiB, which is more than its pod may have. */
  static void gorge() {
    byte[][] kept = new byte[1024][];
    for (int i = 0; i < kept.length; i++) {
      Arrays.fill(kept[i] = new byte[1 << 20], (byte) 1);
    }
  }
}

/** Runs until it is stopped, as a mesh's proxy does. */
class Sidecar {
  public static void main(String[] args) throws InterruptedException {
    Thread.sleep(Long.MAX_VALUE);
  }
}

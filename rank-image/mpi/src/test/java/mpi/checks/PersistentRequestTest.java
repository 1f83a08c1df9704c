package mpi.checks;

import static org.assertj.core.api.Assertions.assertThat;

import mpi.MPI;
import mpi.Prequest;
import org.junit.jupiter.api.Test;

class PersistentRequestTest {
  private static final int CYCLES = 1_000_000;

  /** The smallest object, kept in each cycle, would fill such a heap. */
  @Test
  void aMillionStartsAndWaitsFitSixteenMegabytes() throws Exception {
    Job job = Job.run(2, "16m", Program.class);

    assertThat(job.exitCode()).as(job.output()).isZero();
    assertThat(job.output()).contains(CYCLES + " arrived in order");
  }

  static final class Program {
    public static void main(String[] args) {
      MPI.Init(args);
      boolean sends = MPI.COMM_WORLD.getRank() == 0;
      int[] value = new int[1];
      Prequest request =
          sends
              ? MPI.COMM_WORLD.sendInit(value, 1, MPI.INT, 1, 0)
              : MPI.COMM_WORLD.Recv_init(value, 0, 1, MPI.INT, 0, 0);
      int inOrder = 0;
      for (int cycle = 0; cycle < CYCLES; cycle++) {
        value[0] = sends ? cycle : -1;
        request.start();
        request.waitFor();
        inOrder += value[0] == cycle ? 1 : 0;
      }
      if (!sends) {
        IO.println(inOrder + " arrived in order");
      }
      MPI.Finalize();
    }
  }
}

/* The timed workloads for any MPI. dev.lull.bench.workload.Timed is the same, step for step.
 *
 * usage: peer (ping-pong | allreduce) BYTES WARM_UP_MILLIS MEASURE_MILLIS
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double BATCH_SECONDS = 0.01;

static int rank, size, count;
static double *in, *out;

static void ping_pong(long times) {
  for (long i = 0; i < times; i++) {
    if (rank == 0) {
      MPI_Send(in, count, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
      MPI_Recv(out, count, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    } else {
      MPI_Recv(out, count, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      MPI_Send(in, count, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD);
    }
  }
}

static void allreduce(long times) {
  for (long i = 0; i < times; i++) {
    MPI_Allreduce(in, out, count, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  }
}

/* Runs batches for about so long, and returns the seconds for one repetition. Rank 0 sizes them. */
static double repeat(void (*workload)(long), long *batch, double seconds) {
  double spent = 0;
  long done = 0, next = *batch;
  while (next > 0) {
    *batch = next;
    double start = MPI_Wtime();
    workload(*batch);
    double took = MPI_Wtime() - start;
    spent += took;
    done += *batch;
    next = spent >= seconds ? 0 : took < BATCH_SECONDS ? *batch * 2 : *batch;
    MPI_Bcast(&next, 1, MPI_LONG, 0, MPI_COMM_WORLD);
  }
  return spent / done;
}

static void require(int holds, const char *problem) {
  if (!holds) {
    fprintf(stderr, "peer: %s\n", problem);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  require(argc == 5, "expected a workload, bytes, and milliseconds to warm up and to measure");
  int pairwise = strcmp(argv[1], "ping-pong") == 0;
  require(pairwise || strcmp(argv[1], "allreduce") == 0, "unknown workload");
  count = atoi(argv[2]) / (int)sizeof(double);
  in = calloc(count, sizeof(double));
  out = calloc(count, sizeof(double));
  require(in && out, "out of memory");
  for (int i = 0; i < count; i++) {
    in[i] = (rank + 1.0) * (i + 1);
  }

  void (*workload)(long) = pairwise ? ping_pong : allreduce;
  long batch = 1;
  MPI_Barrier(MPI_COMM_WORLD);
  repeat(workload, &batch, atoi(argv[3]) / 1e3);
  memset(out, 0, count * sizeof(double));
  double seconds = repeat(workload, &batch, atoi(argv[4]) / 1e3);

  double factor = pairwise ? 2 - rank : size * (size + 1) / 2;
  for (int i = 0; i < count; i++) {
    require(out[i] == factor * (i + 1), "wrong result");
  }
  if (rank == 0) {
    printf("figure micros %.6f\n", seconds * 1e6 / (pairwise ? 2 : 1));
  }
  MPI_Finalize();
  return 0;
}

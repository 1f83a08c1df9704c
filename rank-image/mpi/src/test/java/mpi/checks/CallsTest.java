package mpi.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CallsTest {
  @Test
  void everyCheckPassesOnFourRanks() throws Exception {
    Job job = Job.run(Checks.RANKS, "256m", Checks.class);

    assertThat(job.exitCode()).as(job.output()).isZero();
    assertThat(job.output().lines())
        .isNotEmpty()
        .containsAll(Checks.all().stream().map(check -> "passed " + Checks.name(check)).toList());
  }
}

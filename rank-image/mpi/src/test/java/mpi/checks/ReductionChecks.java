package mpi.checks;

import static mpi.MPI.INT;
import static mpi.MPI.SUM;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import mpi.Comm;
import mpi.Datatype;
import mpi.DoubleComplex;
import mpi.DoubleInt;
import mpi.FloatComplex;
import mpi.MPI;
import mpi.Op;
import mpi.UserFunction;
import mpi.User_function;

final class ReductionChecks extends Checks {
  private final int[] own = {rank + 1, 10};

  public void everyFormOfReduceAndAllReduceSums() {
    expect(
        own,
        rank == 1 ? ints(10, 40) : own,
        into -> world.reduce(own, into, 2, INT, SUM, 1),
        into -> world.iReduce(own, into, 2, INT, SUM, 1).waitFor(),
        data -> world.reduce(data, 2, INT, SUM, 1),
        data -> world.iReduce(data, 2, INT, SUM, 1).waitFor(),
        into -> world.Reduce(own, 0, rank == 1 ? into : null, 0, 2, INT, SUM, 1));
    expect(
        own,
        ints(10, 40),
        into -> world.allReduce(own, into, 2, INT, SUM),
        into -> world.iAllReduce(own, into, 2, INT, SUM).waitFor(),
        data -> world.allReduce(data, 2, INT, SUM),
        data -> world.iAllReduce(data, 2, INT, SUM).waitFor());
    expect(new int[2], ints(40, 0), into -> world.Allreduce(own, 1, into, 0, 1, INT, SUM));
  }

  public void scansSumTheLowerRanks() {
    int below = rank * (rank + 1) / 2;
    expect(
        own,
        ints(below + rank + 1, 10 * rank + 10),
        into -> world.scan(own, into, 2, INT, SUM),
        into -> world.iScan(own, into, 2, INT, SUM).waitFor(),
        data -> world.scan(data, 2, INT, SUM),
        data -> world.iScan(data, 2, INT, SUM).waitFor(),
        into -> world.Scan(own, 0, into, 0, 2, INT, SUM));
    expect(
        own,
        rank == 0 ? own : ints(below, 10 * rank),
        into -> world.exScan(own, into, 2, INT, SUM),
        into -> world.iExScan(own, into, 2, INT, SUM).waitFor(),
        data -> world.exScan(data, 2, INT, SUM),
        data -> world.iExScan(data, 2, INT, SUM).waitFor());
  }

  public void reduceScatterLeavesEachPartAtTheStart() {
    int[] data = range(1, 4);
    int[] counts = {0, 3, 0, 1};
    int[][] parts = {{1, 2, 3, 4}, {4, 8, 12, 4}, {1, 2, 3, 4}, {16, 2, 3, 4}};
    expect(
        data,
        parts[rank],
        into -> world.reduceScatter(data, into, counts, INT, SUM),
        into -> world.iReduceScatter(data, into, counts, INT, SUM).waitFor(),
        both -> world.reduceScatter(both, counts, INT, SUM),
        both -> world.iReduceScatter(both, counts, INT, SUM).waitFor(),
        into -> world.Reduce_scatter(data, 0, into, 0, counts, INT, SUM));
    expect(
        data,
        ints(4 * rank + 4, 2, 3, 4),
        into -> world.reduceScatterBlock(data, into, 1, INT, SUM),
        into -> world.iReduceScatterBlock(data, into, 1, INT, SUM).waitFor(),
        both -> world.reduceScatterBlock(both, 1, INT, SUM),
        both -> world.iReduceScatterBlock(both, 1, INT, SUM).waitFor());
  }

  public void predefinedOperationsAgreeAcrossRanksAndLocally() {
    long[] values = {6, 7, 12, 5};
    List<Op> ops =
        List.of(
            MPI.MAX, MPI.MIN, SUM, MPI.PROD, MPI.LAND, MPI.LOR, MPI.LXOR, MPI.BAND, MPI.BOR,
            MPI.BXOR);
    long[] expected = {12, 5, 30, 2520, 1, 1, 0, 4, 15, 8};
    for (int i = 0; i < ops.size(); i++) {
      long[] shared = {values[rank]};
      world.allReduce(shared, 1, MPI.LONG, ops.get(i));
      long[] local = {values[3]};
      for (int left = 2; left >= 0; left--) {
        Comm.reduceLocal(MPI.slice(values, left), local, 1, MPI.LONG, ops.get(i));
      }
      assertThat(shared).containsExactly(expected[i]).isEqualTo(local);
    }
    boolean[] flags = {true, rank != 2};
    world.Allreduce(flags, 0, flags, 0, 2, MPI.BOOLEAN, MPI.LAND);
    assertThat(flags).containsExactly(true, false);
  }

  public void complexNumbersMultiplyAsSuch() {
    double[] number = {1, 1};
    world.allReduce(number, 1, MPI.DOUBLE_COMPLEX, MPI.PROD);
    assertThat(DoubleComplex.get(number).getReal()).isEqualTo(-4);
    ByteBuffer floats = MPI.newByteBuffer(16);
    FloatComplex.get(floats, 1).putImag(rank);
    world.allReduce(floats, 2, MPI.FLOAT_COMPLEX, SUM);
    assertThat(floats.getFloat(12)).isEqualTo(6);
  }

  public void locationsOfExtremesPreferTheLowerIndex() {
    ByteBuffer structs = MPI.newByteBuffer(2 * MPI.DOUBLE_INT.getExtent());
    DoubleInt.Data second = MPI.doubleInt.getData(structs, 1);
    second.putValue(rank % 2 - 0.5);
    second.putIndex(10 - rank);
    world.allReduce(structs, 2, MPI.DOUBLE_INT, MPI.MAXLOC);
    assertThat(second.getValue()).isEqualTo(0.5);
    assertThat(second.getIndex()).isEqualTo(7);

    float[] pairs = {Math.abs(rank - 1.5f), rank, -rank, rank};
    world.Allreduce(pairs, 0, pairs, 0, 2, MPI.FLOAT2, MPI.MINLOC);
    assertThat(pairs).containsExactly(0.5f, 1, -3, 3);
  }

  public void userOperationsSeeOperandsInRankOrder() {
    var onArrays =
        new UserFunction() {
          @Override
          public void call(Object in, Object inOut, int count, Datatype type) {
            append((int[]) in, (int[]) inOut, count);
          }
        };
    var onBuffers =
        new UserFunction() {
          @Override
          public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype type) {
            assertThat(type).isSameAs(INT);
            for (int at = 0; at < 4 * count; at += 4) {
              inOut.putInt(at, Integer.parseInt(in.getInt(at) + "" + inOut.getInt(at)));
            }
          }
        };
    var withOffsets =
        new User_function() {
          @Override
          public void Call(
              Object in, int inOffset, Object inOut, int inOutOffset, int count, Datatype type) {
            append((int[]) in, (int[]) inOut, count);
          }
        };
    for (Op op :
        List.of(new Op(onArrays, false), new Op(onBuffers, false), new Op(withOffsets, false))) {
      expect(
          own,
          ints(1234, 10101010),
          data -> world.allReduce(data, 2, INT, op),
          data -> world.iAllReduce(data, 2, INT, op).waitFor());
      int[] parts = {rank + 1, rank + 1, rank + 1, rank + 1, rank + 1};
      world.reduceScatter(parts, ints(1, 2, 1, 1), INT, op);
      assertThat(parts[0]).isEqualTo(1234);
    }
  }

  public void aUserOperationSeesALongVectorWhole() {
    var add =
        new UserFunction() {
          @Override
          public void call(Object in, Object inOut, int count, Datatype type) {
            assertThat(count).isEqualTo(LONG);
            Comm.reduceLocal(in, inOut, count, type, SUM);
          }
        };
    int[] data = range(rank, LONG);
    world.allReduce(data, LONG, INT, new Op(add, true));
    assertThat(ints(data[0], data[LONG - 1])).containsExactly(6, 4 * (LONG - 1) + 6);
  }

  public void aUserOperationSeesADerivedTypeWithItsGaps() {
    var ends =
        new UserFunction() {
          @Override
          public void call(Object in, Object inOut, int count, Datatype type) {
            ((int[]) inOut)[2] += ((int[]) in)[2];
          }
        };
    Datatype type = Datatype.createVector(2, 1, 2, INT);
    expect(
        ints(5, -rank, rank),
        ints(5, -rank, 6),
        data -> world.allReduce(data, 1, type, new Op(ends, true)));
  }

  private static void append(int[] left, int[] right, int count) {
    for (int i = 0; i < count; i++) {
      right[i] = Integer.parseInt(left[i] + "" + right[i]);
    }
  }
}

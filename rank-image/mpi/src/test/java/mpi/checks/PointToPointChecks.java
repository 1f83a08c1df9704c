package mpi.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import mpi.Datatype;
import mpi.MPI;
import mpi.Message;
import mpi.Prequest;
import mpi.Request;
import mpi.Status;

final class PointToPointChecks extends Checks {
  public void everySendModeDeliversInOpenMpisSpelling() {
    int[] data = {rank, 7};
    List<Runnable> sends =
        List.of(
            () -> world.send(data, 2, MPI.INT, next, 1),
                () -> world.sSend(data, 2, MPI.INT, next, 1),
            () -> world.bSend(data, 2, MPI.INT, next, 1),
                () -> world.rSend(data, 2, MPI.INT, next, 1),
            () -> world.iSend(data, 2, MPI.INT, next, 1).waitFor(),
                () -> world.isSend(data, 2, MPI.INT, next, 1).waitFor(),
            () -> world.ibSend(data, 2, MPI.INT, next, 1).waitFor(),
                () -> world.irSend(data, 2, MPI.INT, next, 1).waitFor(),
            () -> cycle(world.sendInit(data, 2, MPI.INT, next, 1)),
                () -> cycle(world.sSendInit(data, 2, MPI.INT, next, 1)),
            () -> cycle(world.bSendInit(data, 2, MPI.INT, next, 1)),
                () -> cycle(world.rSendInit(data, 2, MPI.INT, next, 1)));
    for (Runnable send : sends) {
      int[] into = new int[3];
      Request receive = world.iRecv(into, 3, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
      send.run();
      Status status = receive.waitStatus();
      assertThat(into).containsExactly(previous, 7, 0);
      assertThat(ints(status.getSource(), status.getTag(), status.getCount(MPI.INT)))
          .containsExactly(previous, 1, 2);
    }
  }

  public void everySendModeDeliversInMpiJavasSpelling() {
    int[] data = {-1, rank};
    List<Runnable> sends =
        List.of(
            () -> world.Send(data, 1, 1, MPI.INT, next, 1),
                () -> world.Ssend(data, 1, 1, MPI.INT, next, 1),
            () -> world.Bsend(data, 1, 1, MPI.INT, next, 1),
                () -> world.Rsend(data, 1, 1, MPI.INT, next, 1),
            () -> world.Isend(data, 1, 1, MPI.INT, next, 1).Wait(),
                () -> world.Issend(data, 1, 1, MPI.INT, next, 1).Wait(),
            () -> world.Ibsend(data, 1, 1, MPI.INT, next, 1).Wait(),
                () -> world.Irsend(data, 1, 1, MPI.INT, next, 1).Wait(),
            () -> cycle(world.Send_init(data, 1, 1, MPI.INT, next, 1)),
                () -> cycle(world.Ssend_init(data, 1, 1, MPI.INT, next, 1)),
            () -> cycle(world.Bsend_init(data, 1, 1, MPI.INT, next, 1)),
                () -> cycle(world.Rsend_init(data, 1, 1, MPI.INT, next, 1)));
    for (Runnable send : sends) {
      int[] into = {9, 9, 9};
      Request receive = world.Irecv(into, 2, 1, MPI.INT, previous, 1);
      send.run();
      Status status = receive.Wait();
      assertThat(into).containsExactly(9, 9, previous);
      assertThat(ints(status.source, status.tag, status.count, status.Get_count(MPI.BYTE)))
          .containsExactly(previous, 1, 1, 4);
    }
  }

  public void aSynchronousSendWaitsForItsReceive() {
    Request send = world.isSend(ints(1), 1, MPI.INT, next, 0);
    assertThat(world.probe(previous, 0).getCount(MPI.INT)).isEqualTo(1);
    assertThat(send.test()).isFalse();
    world.barrier();
    world.recv(new int[1], 1, MPI.INT, previous, 0);
    send.waitFor();
  }

  public void aLongBufferedSendReturnsBeforeItsReceiveAndHasCopied() {
    byte[] room = new byte[4 * LONG + MPI.BSEND_OVERHEAD];
    MPI.attachBuffer(room);
    int[] data = range(rank, LONG);
    world.bSend(data, LONG, MPI.INT, next, 0);
    Arrays.fill(data, -1);
    world.barrier();
    world.Recv(data, 0, LONG, MPI.INT, previous, 0);
    assertThat(data).isEqualTo(range(previous, LONG));
    assertThat(MPI.Buffer_detach()).isSameAs(room);
  }

  public void positionAndLimitAreIgnoredAndNeverMoved() {
    IntBuffer data = MPI.newIntBuffer(4).put(range(10 * rank, 4)).position(1).limit(2);
    ByteBuffer into = MPI.newByteBuffer(16).limit(0);
    world.sendRecv(
        MPI.slice(data, 2), 2, MPI.INT, next, 0, MPI.slice(into, 4), 2, MPI.INT, previous, 0);
    assertThat(ints(data.position(), data.limit(), into.limit())).containsExactly(1, 2, 0);
    assertThat(ints(into.clear().getInt(4), into.getInt(8))).isEqualTo(range(10 * previous + 2, 2));
  }

  public void aSliceOfAnArrayIsAViewOfIt() {
    double[] values = {rank, -1};
    world.sendRecv(
        values, 1, MPI.DOUBLE, next, 0, MPI.slice(values, 1), 1, MPI.DOUBLE, previous, 0);
    assertThat(values).containsExactly(rank, previous);
  }

  public void anArrayOfNumbersCarriesAnyTypeInOpenMpisSpelling() {
    int[] into = new int[2];
    Status status =
        world.sendRecv(ints(-1, -1), 5, MPI.BYTE, next, 0, into, 1, MPI.LONG, previous, 0);
    assertThat(ints(into[0], Integer.bitCount(into[1]))).containsExactly(-1, 8);
    assertThat(status.getCount(MPI.INT)).isEqualTo(MPI.UNDEFINED);
  }

  public void aBufferCanBeSentAndReplaced() {
    int[] data = range(rank, LONG);
    world.sendRecvReplace(data, LONG, MPI.INT, next, 0, previous, 0);
    assertThat(data).isEqualTo(range(previous, LONG));
    boolean[] flags = {true, rank == 0, rank != 0};
    world.Sendrecv_replace(flags, 1, 2, MPI.BOOLEAN, next, 0, previous, 0);
    assertThat(flags).containsExactly(true, rank == 1, rank != 1);
  }

  public void contiguousDataIsNotCopied() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int[] data = new int[16 * LONG];
    int[] into = new int[data.length];
    Datatype block = Datatype.createContiguous(LONG, MPI.INT);
    long before = threads.getCurrentThreadAllocatedBytes();
    Request receive = world.Irecv(into, 0, 16, block, previous, 0);
    world.send(data, data.length, MPI.INT, next, 0);
    receive.Wait();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2L * data.length);
  }

  public void procNullCompletesAtOnce() {
    int[] data = {5};
    List<Status> statuses =
        List.of(
            world.Sendrecv(
                data, 0, 1, MPI.INT, MPI.PROC_NULL, 0, data, 0, 1, MPI.INT, MPI.PROC_NULL, 0),
            world.probe(MPI.PROC_NULL, 0),
            world.Iprobe(MPI.PROC_NULL, 0),
            world.iRecv(null, 1, MPI.INT, MPI.PROC_NULL, 0).testStatus());
    for (Status status : statuses) {
      assertThat(ints(status.source, status.tag, status.getCount(MPI.INT)))
          .containsExactly(MPI.PROC_NULL, MPI.ANY_TAG, 0);
    }
    var message = new Message();
    message.mProbe(MPI.PROC_NULL, 0, world);
    assertThat(message.isNoProc()).isTrue();
    message.mRecv(data, 1, MPI.INT);
    assertThat(data).containsExactly(5);
  }

  public void aMatchedProbeHidesItsMessage() {
    var message = new Message();
    assertThat(message.imProbe(previous, 4, world)).isNull();
    Request send = world.iSend(ints(rank), 1, MPI.INT, next, 3);
    assertThat(world.Probe(MPI.ANY_SOURCE, MPI.ANY_TAG).tag).isEqualTo(3);
    assertThat(message.mProbe(previous, 3, world).getSource()).isEqualTo(previous);
    assertThat(world.iProbe(previous, 3)).isNull();
    int[] into = new int[1];
    message.imRecv(into, 1, MPI.INT).waitFor();
    assertThat(into).containsExactly(previous);
    assertThat(message.isNull()).isTrue();
    send.waitFor();
  }

  private static void cycle(Prequest request) {
    request.Start();
    request.Wait();
  }
}

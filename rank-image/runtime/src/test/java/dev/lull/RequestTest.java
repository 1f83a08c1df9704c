package dev.lull;

import static dev.lull.Payloads.bytes;
import static dev.lull.Payloads.number;
import static dev.lull.Payloads.receiveNumber;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.lull.Job.Layout;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SHARED_MEMORY", "TCP"})
record RequestTest(Layout layout) {
  @Test
  void aLongIsendIsDeliveredWhileItsSenderIsOutsideTheRuntime() {
    var received = new CountDownLatch(1);
    Job.of(2, layout)
        .run(
            world -> {
              Request send = world.isend(Span.of(bytes(20_000_000, 1)), 1, 0);
              received.await();
              assertThat(send.await().bytes()).isEqualTo(20_000_000);
            },
            world -> {
              byte[] into = new byte[20_000_000];
              world.receive(Span.of(into), 0, 0);
              received.countDown();
              assertArrayEquals(bytes(into.length, 1), into);
            });
  }

  @Test
  void aLongIreceiveIsFilledWhileItsRankIsOutsideTheRuntime() {
    var sent = new CountDownLatch(1);
    Job.of(2, layout)
        .run(
            world -> {
              byte[] into = new byte[20_000_000];
              Request receive = world.ireceive(Span.of(into), 1, 0);
              sent.await();
              receive.await();
              assertArrayEquals(bytes(into.length, 1), into);
            },
            world -> {
              world.send(Span.of(bytes(20_000_000, 1)), 0, 0);
              sent.countDown();
            });
  }

  @Test
  void aFutureCompletesUnpolledAndItsStagesMayCommunicate() {
    Job.of(2, layout)
        .run(
            world -> {
              var reply =
                  world
                      .ireceive(Span.EMPTY, 1, 5)
                      .future()
                      .thenApply(status -> receiveNumber(world, 1, status.tag() + 1));
              assertThat(reply.get()).isEqualTo(8);
              assertThat(world.ibarrier().future().get().source()).isZero();
            },
            world -> {
              world.send(Span.EMPTY, 0, 5);
              world.send(number(8), 0, 6);
              world.barrier();
            });
  }

  @Test
  void aLoopOfTestsOnTheOnlyCarrierLetsTheOwnerRun() {
    Job.of(2, layout)
        .run(
            world -> {
              Request polled = world.ireceive(Span.EMPTY, 1, 1);
              Thread owner =
                  Thread.startVirtualThread(
                      () -> world.sendReceive(Span.EMPTY, 1, 0, Span.EMPTY, 1, 2));
              Thread.startVirtualThread(
                      () -> {
                        world.send(Span.EMPTY, 1, 0);
                        while (!polled.test()) {
                          Thread.onSpinWait();
                        }
                      })
                  .join();
              owner.join();
              assertThat(polled.await().tag()).isEqualTo(1);
            },
            world -> {
              world.receive(Span.EMPTY, 0, 0);
              world.receive(Span.EMPTY, 0, 0);
              world.send(Span.EMPTY, 0, 1);
              world.send(Span.EMPTY, 0, 2);
            });
  }

  @Test
  void waitsAndTestsTellWhichRequestsHaveEnded() {
    Job.of(2, layout)
        .run(
            world -> {
              List<Request> all =
                  IntStream.range(0, 3)
                      .mapToObj(tag -> world.ireceive(Span.EMPTY, 1, tag))
                      .toList();
              assertThat(Request.testAny(all)).isEmpty();
              assertThat(Request.awaitSome(all, Duration.ofMillis(5))).isEmpty();
              assertThat(all.getFirst().await(Duration.ofMillis(1))).isEmpty();
              world.barrier();
              assertThat(Request.awaitAny(all)).isSameAs(all.get(1));
              assertThat(Request.testSome(all)).containsExactly(all.get(1));
              assertThat(Request.testAll(all)).isFalse();
              assertThat(Request.awaitAll(all, Duration.ofMillis(1))).isEmpty();
              world.barrier();
              assertThat(Request.awaitAll(all)).extracting(Status::tag).containsExactly(0, 1, 2);
              assertThat(Request.awaitSome(all)).isEqualTo(all);
              assertThat(Request.testAll(all)).isTrue();
            },
            world -> {
              world.barrier();
              world.send(Span.EMPTY, 0, 1);
              world.barrier();
              world.send(Span.EMPTY, 0, 2);
              world.send(Span.EMPTY, 0, 0);
            });
  }

  @Test
  void aCancelledReceiveTakesNoMessageAndAnEndedOneCannotBeCancelled() {
    Job.of(2, layout)
        .run(
            world -> {
              Request cancelled = world.ireceive(number(0), 1, 0);
              assertThat(cancelled.cancel()).isTrue();
              assertThatThrownBy(cancelled::await).isInstanceOf(CancellationException.class);
              world.ireceive(number(0), 1, 0).future().cancel(false);
              long[] value = new long[1];
              Request kept = world.ireceive(Span.of(value), 1, 0);
              world.barrier();
              kept.await();
              assertThat(kept.cancel()).isFalse();
              assertThat(value[0]).isEqualTo(3);
            },
            world -> {
              world.barrier();
              world.send(number(3), 0, 0);
            });
  }

  @Test
  void anInterruptEndsAWaitAndLeavesTheRankUsable() {
    Job.of(2, layout)
        .run(
            world -> {
              world.barrier();
              Thread self = Thread.currentThread();
              Thread.startVirtualThread(self::interrupt);
              assertThatThrownBy(() -> receiveNumber(world, 1, 0))
                  .isInstanceOf(CallInterruptedException.class)
                  .hasMessageContaining("had no effect");
              byte[] message = bytes(100_000, 4);
              assertThatThrownBy(() -> world.send(Span.of(message), 1, 1))
                  .hasMessageContaining("can still be received");
              message[0]++;
              assertThat(Thread.interrupted()).isTrue();
              world.barrier();
              assertThat(receiveNumber(world, 1, 0)).isEqualTo(6);
            },
            world -> {
              world.barrier();
              world.barrier();
              byte[] into = new byte[100_000];
              world.receive(Span.of(into), 0, 1);
              assertArrayEquals(bytes(100_000, 4), into);
              world.send(number(6), 0, 0);
            });
  }
}

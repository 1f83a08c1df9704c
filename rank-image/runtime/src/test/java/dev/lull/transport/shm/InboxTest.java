package dev.lull.transport.shm;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InboxTest {
  @Test
  void positionsCompareRightWhereEitherCountWrapsAround() {
    long last = -1; // the last slot and the last bulk line that a position can hold
    long wrapped = Inbox.advance(Inbox.advance(last, Inbox.line(last)), Inbox.line(last) + 10);
    assertThat(Inbox.exceeds(last, wrapped, 2, 10)).isFalse();
    assertThat(Inbox.exceeds(last, wrapped, 1, 10)).isTrue();
    assertThat(Inbox.exceeds(last, wrapped, 2, 9)).isTrue();
    assertThat(Inbox.slotOffset(wrapped)).isEqualTo(Inbox.slotOffset(0) + Inbox.LINE);
  }
}

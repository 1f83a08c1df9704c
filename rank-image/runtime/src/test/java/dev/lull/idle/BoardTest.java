package dev.lull.idle;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;

class BoardTest {
  @Test
  void anAgentSeesWhatARankWaitsForAndWhetherItHasMovedBetweenTwoLooks() {
    MemorySegment memory = Arena.ofAuto().allocate(Board.BYTES, Long.BYTES);
    var rank = new Board(memory);
    var agent = new Board(memory);
    rank.post("receive", 3, Board.ANY);
    Board.Reading first = agent.read();
    assertThat(first.waitsFor()).isEqualTo("rank 3 with any tag, in receive");
    rank.post("receive", 3, Board.ANY);
    assertThat(agent.read()).isEqualTo(first);

    rank.clear();
    assertThat(agent.read().stuck()).isFalse();
    rank.post("scan", 1, Board.NONE);
    assertThat(agent.read().waitsFor()).isEqualTo("rank 1, in scan");
    assertThat(agent.read().progress()).isNotEqualTo(first.progress());
  }
}

package dev.lull.plan.children;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void aShortNameIsKept() {
    assertThat(new Names("hello", "uid").pods(1, 1))
        .containsExactly("hello-1-launcher", "hello-1-worker-0");
  }

  @Test
  void longNamesStayValidAndDistinctWhereverTheyAreCut() {
    List<String> children =
        IntStream.range(1, 62)
            .mapToObj(dot -> new Names("a".repeat(dot) + "." + "b".repeat(62 - dot), "uid"))
            .flatMap(
                names ->
                    Stream.of(
                        names.launcher(1),
                        names.worker(12_345, 1023),
                        names.shared(),
                        names.podGroup(7)))
            .toList();

    assertThat(children)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.length() <= 63 && name.matches("\\w+([-.]\\w+)*"));
  }

  @Test
  void aJobSharesNoSecretWithAnEarlierOneOfItsName() {
    assertThat(new Names("hello", "first").shared())
        .isNotEqualTo(new Names("hello", "second").shared());
  }
}

package dev.lull.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lull.e2e.harness.Manifest;
import java.util.List;
import java.util.Locale;

/** Each job in e2e/examples, and what it must print wherever it runs. */
enum Example {
  PI,
  IDLE_WAIT,
  SLOW_RANK,
  IDLE_SERVER,
  YIELD_WHEN_IDLE,
  WAYS_TO_WAIT;

  String fileName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Manifest manifest() {
    return Manifest.example(fileName());
  }

  void check(String text) {
    var output = new Output(text);
    switch (this) {
      case PI -> assertThat(text).containsOnlyOnce("π = 3.141593");
      case IDLE_WAIT ->
          assertThat(output.numbers("used #% of a core"))
              .hasSize(3)
              .allSatisfy(percent -> assertThat(percent).isLessThan(1));
      case SLOW_RANK -> {
        assertThat(output.numbers("in the barrier for # ms")).hasSize(3).allMatch(ms -> ms > 2000);
        assertThat(text).contains("the slow rank is done");
      }
      case IDLE_SERVER -> {
        assertThat(text).contains("the answers add up to 770");
        assertThat(output.numbers("rested for # ms")).isNotEmpty().allMatch(ms -> ms > 2000);
        // There are 21 requests at most, where a server that slept would wake thousands of times.
        assertThat(output.numbers("woke # times")).isNotEmpty().allMatch(times -> times < 100);
      }
      case YIELD_WHEN_IDLE -> {
        assertThat(output.number("yielded for # ms")).isPositive();
        assertThat(output.number("rested for # ms")).isZero();
      }
      case WAYS_TO_WAIT -> {
        List<String> policies = List.of("spin", "yield", "sleep", "block");
        assertThat(policies).map(output::observedPolicy).isEqualTo(policies);
      }
    }
  }
}

package dev.lull.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.harness.Yaml;
import java.util.List;
import java.util.regex.Pattern;

/** Picks figures out of what a program printed. */
record Output(String text) {

  /** The number in each match of the pattern, where {@code #} stands for that number. */
  List<Double> numbers(String pattern) {
    return matches(pattern.replace("#", "([\\d.]+)")).stream().map(Double::valueOf).toList();
  }

  double number(String pattern) {
    assertThat(numbers(pattern)).as("'%s' in:%n%s", pattern, text).hasSize(1);
    return numbers(pattern).getFirst();
  }

  /** Each line that reads {@code label: {name: value, ...}}. */
  List<JsonNode> records(String label) {
    return matches("(?m)^" + label + ": (\\{.*})$").stream().map(Yaml::parse).toList();
  }

  /** The policy that the counters on that line bear out. */
  String observedPolicy(String label) {
    assertThat(records(label)).as("'%s' in:%n%s", label, text).hasSize(1);
    JsonNode counters = records(label).getFirst();
    if (counters.get("restingMs").asLong() > 0) {
      return counters.get("wakeUps").asLong() > 10 ? "sleep" : "block";
    }
    if (counters.get("yieldingMs").asLong() > 0) {
      return "yield";
    }
    return counters.get("spinningMs").asLong() > 0 ? "spin" : "no wait at all";
  }

  private List<String> matches(String pattern) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}

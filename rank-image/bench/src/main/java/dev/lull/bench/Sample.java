package dev.lull.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** One figure from each round, in rising order. */
record Sample(List<Double> values) {
  Sample {
    values = values.stream().sorted().toList();
  }

  double median() {
    return (values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2;
  }

  double min() {
    return values.getFirst();
  }

  double max() {
    return values.getLast();
  }

  /** The median, with the range in brackets. */
  String summary() {
    return "%s (%s–%s)".formatted(rounded(median()), rounded(min()), rounded(max()));
  }

  /** To three significant digits. */
  static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }
}

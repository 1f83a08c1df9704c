package dev.lull.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Draws CPU against wake-up delay as SVG: a point for each preset, with bars for the range. */
final class IdlePlot {
  private static final int LEFT = 70;
  private static final int RIGHT = 630;
  private static final int TOP = 40;
  private static final int BOTTOM = 380;
  private static final int LABEL_WIDTH = 80;
  private static final int LABEL_HEIGHT = 16;

  private final StringBuilder svg = new StringBuilder();
  private final List<Point> labels = new ArrayList<>();
  private final Axis across;
  private final Axis up;

  private record Point(double x, double y) {}

  /** A logarithmic axis, from one power of ten to another. */
  private record Axis(int low, int high, int from, int to) {
    static Axis around(List<IdleCost> costs, Function<IdleCost, Sample> figure, int from, int to) {
      double min = costs.stream().map(figure).mapToDouble(Sample::min).min().orElseThrow();
      double max = costs.stream().map(figure).mapToDouble(Sample::max).max().orElseThrow();
      int low = (int) Math.floor(Math.log10(min));
      // A whole core, with the JVM's own threads, is a little over 100%: not worth another decade.
      return new Axis(low, Math.max(low + 1, (int) Math.ceil(Math.log10(max / 1.2))), from, to);
    }

    double place(double value) {
      return from + (to - from) * (Math.log10(value) - low) / (high - low);
    }
  }

  private IdlePlot(List<IdleCost> costs) {
    across = Axis.around(costs, IdleCost::delayMicros, LEFT, RIGHT);
    up = Axis.around(costs, IdleCost::cpuPercent, BOTTOM, TOP);
  }

  static String svg(List<IdleCost> costs) {
    IdlePlot plot = new IdlePlot(costs);
    plot.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 440' width='720' font-family='sans-serif' font-size='13'>");
    plot.add("<title>CPU while waiting against wake-up delay, for each idle policy</title>");
    plot.add("<rect width='720' height='440' fill='white'/>");
    plot.drawAxes();
    costs.stream()
        .sorted(Comparator.comparingDouble(cost -> -cost.cpuPercent().median()))
        .forEach(plot::draw);
    plot.add("</svg>");
    return plot.svg.toString();
  }

  private void drawAxes() {
    for (int power = across.low(); power <= across.high(); power++) {
      double x = across.place(Math.pow(10, power));
      line(x, TOP, x, BOTTOM, "#ddd");
      text(x, BOTTOM + 20, "middle", tick(power));
    }
    for (int power = up.low(); power <= up.high(); power++) {
      double y = up.place(Math.pow(10, power));
      line(LEFT, y, RIGHT, y, "#ddd");
      text(LEFT - 8, y + 4, "end", tick(power) + "%");
    }
    text(
        (LEFT + RIGHT) / 2.0,
        BOTTOM + 45,
        "middle",
        "Delay of a message after 20 ms of waiting, µs");
    text(
        LEFT,
        TOP - 22,
        "start",
        "CPU of the waiting rank, as a share of one core. Lower left is better.");
  }

  private void draw(IdleCost cost) {
    double x = across.place(cost.delayMicros().median());
    double y = up.place(cost.cpuPercent().median());
    String colour = cost.preset().equals("adaptive") ? "#d55e00" : "#0072b2";
    line(
        across.place(cost.delayMicros().min()),
        y,
        across.place(cost.delayMicros().max()),
        y,
        colour);
    line(x, up.place(cost.cpuPercent().min()), x, up.place(cost.cpuPercent().max()), colour);
    add(String.format(Locale.ROOT, "<circle cx='%.1f' cy='%.1f' r='5' fill='%s'/>", x, y, colour));
    Point label = freePlace(new Point(x + 18, y + 18));
    line(x, y, label.x() - 2, label.y() - 6, "#999");
    text(label.x(), label.y(), "start", cost.preset());
  }

  /** Presets often land close together, so a label moves down until it is clear of the others. */
  private Point freePlace(Point wanted) {
    for (Point taken : labels) {
      if (Math.abs(taken.x() - wanted.x()) < LABEL_WIDTH
          && Math.abs(taken.y() - wanted.y()) < LABEL_HEIGHT) {
        return freePlace(new Point(wanted.x(), taken.y() + LABEL_HEIGHT + 1));
      }
    }
    labels.add(wanted);
    return wanted;
  }

  private static String tick(int power) {
    return BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString();
  }

  private void line(double x1, double y1, double x2, double y2, String colour) {
    add(
        String.format(
            Locale.ROOT, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s'/>", x1, y1, x2, y2, colour));
  }

  private void text(double x, double y, String anchor, String text) {
    add(
        String.format(
            Locale.ROOT, "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, text));
  }

  private void add(String element) {
    svg.append(element).append('\n');
  }
}

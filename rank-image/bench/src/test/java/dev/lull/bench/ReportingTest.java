package dev.lull.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class ReportingTest {
  @Test
  void aRowShowsMediansRangesAndWhetherItsTargetIsMet() {
    Row row = Row.ALL.getFirst();
    Sample peer = sample(0.1, 0.5, 0.3, 0.2);
    assertThat(new Comparison(row, sample(12345.0, 0.5, 0.4), "X", peer).line())
        .isEqualTo(
            "| Ping-pong, 8 B, shared memory | 0.5 (0.4–12300) | 0.25 (0.1–0.5) | X | 2.00× | ≤ 1.0×, missed |\n");
    assertThat(new Comparison(row, sample(0.25), "X", peer).line())
        .endsWith("1.00× | ≤ 1.0×, met |\n");
  }

  @Test
  void benchmarksAreSelectedByNameOrItsBeginning() {
    assertThat(Selection.of(List.of("ping-pong-8b")))
        .isEqualTo(new Selection(Row.ALL.subList(0, 1), false));
    assertThat(Selection.of(List.of("allreduce")).rows()).hasSize(3);
    assertThat(Selection.of(List.of("allreduce")).hasWholeTables()).isFalse();
    assertThat(Selection.of(List.of("idle", "peers"))).isEqualTo(Selection.of(List.of()));
    assertThatThrownBy(() -> Selection.of(List.of("pong"))).hasMessageContaining("ping-pong-8b");
  }

  @Test
  void theFirstTwoAllowedCoresAreUsed() {
    assertThat(Machine.firstCores("2,4-7")).isEqualTo("2,4");
    assertThatThrownBy(() -> Machine.firstCores("3")).hasMessageContaining("need 2 cores");
  }

  @ParameterizedTest
  @ValueSource(strings = {"performance.md", "idle-policies.md"})
  void newFiguresReplaceAPagesOldOnesAndKeepItsProse(String name) throws IOException {
    String page = Files.readString(Path.of("../../docs", name));
    String rewritten = Markdown.withMeasured(Markdown.withMeasured(page, "FIRST\n"), "SECOND\n");
    assertThat(rewritten)
        .contains("SECOND")
        .doesNotContain("FIRST")
        .startsWith(page.substring(0, page.indexOf("<!--")))
        .endsWith(page.substring(page.lastIndexOf("<!--")));
  }

  @Test
  void thePlotPutsCheapAndSlowAtTheLowerRightAndKeepsLabelsApart() throws XPathExpressionException {
    String svg =
        IdlePlot.svg(
            List.of(cost("spin", 1, 100), cost("block", 50, 0.2), cost("adaptive", 50, 0.2)));
    assertThat(label(svg, "block", "x")).isGreaterThan(label(svg, "spin", "x"));
    assertThat(label(svg, "block", "y")).isGreaterThan(label(svg, "spin", "y"));
    assertThat(label(svg, "adaptive", "y")).isGreaterThan(label(svg, "block", "y") + 13);
  }

  private static double label(String svg, String text, String attribute)
      throws XPathExpressionException {
    String path = "//*[text()='" + text + "']/@" + attribute;
    return Double.parseDouble(
        XPathFactory.newInstance()
            .newXPath()
            .evaluate(path, new InputSource(new StringReader(svg))));
  }

  private static IdleCost cost(String preset, double delay, double cpu) {
    return new IdleCost(preset, sample(1.0), sample(delay), sample(cpu), sample(cpu));
  }

  private static Sample sample(Double... values) {
    return new Sample(List.of(values));
  }
}

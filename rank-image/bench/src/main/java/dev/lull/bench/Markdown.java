package dev.lull.bench;

/** Writes tables, and puts them in a page's measured section. */
final class Markdown {
  private static final String BEGIN = "<!-- measured -->\n";
  private static final String END = "<!-- end -->";

  private Markdown() {}

  static String heading(String... cells) {
    return row(cells) + "|---".repeat(cells.length) + "|\n";
  }

  static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  static String withMeasured(String page, String section) {
    int begin = page.indexOf(BEGIN);
    int end = page.indexOf(END, begin);
    if (begin < 0 || end < 0) {
      throw new IllegalStateException("the page lacks the lines " + BEGIN.strip() + " and " + END);
    }
    return page.substring(0, begin + BEGIN.length()) + section + page.substring(end);
  }
}

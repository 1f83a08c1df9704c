package dev.lull.bench;

import java.util.List;

/** The benchmarks to run: some rows beside the peers, and perhaps the idle policies. */
record Selection(List<Row> rows, boolean idle) {
  private static final String ALL_ROWS = "peers";
  private static final String IDLE = "idle";

  /** Selects by names and beginnings of names; none selects everything. */
  static Selection of(List<String> names) {
    if (names.isEmpty()) {
      return new Selection(Row.ALL, true);
    }
    for (String name : names) {
      if (!name.equals(IDLE) && Row.ALL.stream().noneMatch(row -> selects(name, row))) {
        throw new IllegalArgumentException(
            "no benchmark is named %s. There are %s, %s, and the rows %s"
                .formatted(name, IDLE, ALL_ROWS, Row.ALL.stream().map(Row::name).toList()));
      }
    }
    return new Selection(
        Row.ALL.stream()
            .filter(row -> names.stream().anyMatch(name -> selects(name, row)))
            .toList(),
        names.contains(IDLE));
  }

  /** Whether each table would come whole from this one run. */
  boolean hasWholeTables() {
    return rows.isEmpty() || rows.equals(Row.ALL);
  }

  private static boolean selects(String name, Row row) {
    return name.equals(ALL_ROWS) || row.name().startsWith(name);
  }
}

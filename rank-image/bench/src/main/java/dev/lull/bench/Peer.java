package dev.lull.bench;

import java.util.List;

/** Another MPI at one of its settings. Each row is measured against the fastest for it. */
interface Peer {
  /** Names the MPI and the setting. */
  String label();

  /** The command that runs {@code peer.c} for a row, less the program's arguments. */
  List<String> command(Row row);
}

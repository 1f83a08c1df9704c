/** Runs workloads on Lull and on its peers in turn, and writes the tables and the plot. */
@NullMarked
package dev.lull.bench;

import org.jspecify.annotations.NullMarked;

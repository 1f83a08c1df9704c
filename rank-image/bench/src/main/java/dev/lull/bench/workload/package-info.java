/**
 * The programs that ranks run, through the public API alone. Each prints lines of the form {@code
 * figure NAME VALUE}.
 */
@NullMarked
package dev.lull.bench.workload;

import org.jspecify.annotations.NullMarked;

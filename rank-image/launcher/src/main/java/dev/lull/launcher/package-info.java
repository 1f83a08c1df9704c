/** The {@code lull} command, and the two processes that it becomes in a job's pods. */
@NullMarked
package dev.lull.launcher;

import org.jspecify.annotations.NullMarked;

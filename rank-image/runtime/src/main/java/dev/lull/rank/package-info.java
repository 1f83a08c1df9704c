/** A rank's life: its start, its link to the agent, joining, leaving and its end. Internal. */
@NullMarked
package dev.lull.rank;

import org.jspecify.annotations.NullMarked;

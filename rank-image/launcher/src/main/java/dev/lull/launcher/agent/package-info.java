/** A worker's agent: it starts its ranks, relays for them, and leaves none behind. */
@NullMarked
package dev.lull.launcher.agent;

import org.jspecify.annotations.NullMarked;

/** Finds or starts a real cluster, and installs Lull in it. Paths start at the checkout's root. */
@NullMarked
package dev.lull.e2e.cluster;

import org.jspecify.annotations.NullMarked;

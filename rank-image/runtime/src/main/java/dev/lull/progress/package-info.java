/** Who drives the protocol, and the one loop in which every blocking call waits. Internal. */
@NullMarked
package dev.lull.progress;

import org.jspecify.annotations.NullMarked;

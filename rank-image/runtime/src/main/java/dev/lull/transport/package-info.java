/** Carries frames between ranks, in order, and gives a rank one place to block. Internal. */
@NullMarked
package dev.lull.transport;

import org.jspecify.annotations.NullMarked;

/** The transport between pods: one connection per pair of ranks, made on first use. Internal. */
@NullMarked
package dev.lull.transport.tcp;

import org.jspecify.annotations.NullMarked;

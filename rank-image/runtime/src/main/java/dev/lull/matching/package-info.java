/**
 * Pairs messages with receives in MPI's order, in constant time and without allocating. Internal.
 */
@NullMarked
package dev.lull.matching;

import org.jspecify.annotations.NullMarked;

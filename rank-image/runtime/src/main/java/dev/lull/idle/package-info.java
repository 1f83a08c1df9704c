/**
 * How a waiting rank passes the time: the ladder, what it learns, and the board that shows it.
 * Internal.
 */
@NullMarked
package dev.lull.idle;

import org.jspecify.annotations.NullMarked;

/**
 * The algorithms of collectives, written as plain blocking code. All of them combine values in
 * order of rank. Internal.
 */
@NullMarked
package dev.lull.collective;

import org.jspecify.annotations.NullMarked;

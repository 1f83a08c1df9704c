/**
 * The transport within a pod: a ring per rank in one mapped file, and a doorbell beside it.
 * Internal.
 */
@NullMarked
package dev.lull.transport.shm;

import org.jspecify.annotations.NullMarked;

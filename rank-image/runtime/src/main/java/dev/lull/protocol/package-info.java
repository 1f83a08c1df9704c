/**
 * Turns sends and receives into frames: eager or by rendezvous, within the receiver's budget. All
 * of it runs under the engine's lock, and none of it waits. Internal.
 */
@NullMarked
package dev.lull.protocol;

import org.jspecify.annotations.NullMarked;

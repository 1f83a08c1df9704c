/** A job with its defaults: the layers, their checks, and the copy that a run works from. */
@NullMarked
package dev.lull.plan.snapshot;

import org.jspecify.annotations.NullMarked;

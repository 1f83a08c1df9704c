/**
 * Message passing between the ranks of a job. Start at {@link dev.lull.Lull#world()}. This package
 * is the public API; those below it are internal.
 */
@NullMarked
package dev.lull;

import org.jspecify.annotations.NullMarked;

/** The launcher: what it decides about an attempt, apart from how it hears and speaks. */
@NullMarked
package dev.lull.launcher.attempt;

import org.jspecify.annotations.NullMarked;

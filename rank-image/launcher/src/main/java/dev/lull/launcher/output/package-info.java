/** The ranks' output: whole lines, in bounded memory, at the pace of the reader. */
@NullMarked
package dev.lull.launcher.output;

import org.jspecify.annotations.NullMarked;

/** The command line: {@code lull run}, {@code lull info} and mpirun's spellings. */
@NullMarked
package dev.lull.launcher.command;

import org.jspecify.annotations.NullMarked;

/** From a source, a jar or a class to the command that starts a rank's JVM. */
@NullMarked
package dev.lull.launcher.program;

import org.jspecify.annotations.NullMarked;

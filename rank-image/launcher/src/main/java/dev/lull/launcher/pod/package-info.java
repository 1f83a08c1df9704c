/** The launcher and the agent as the first process of a container. */
@NullMarked
package dev.lull.launcher.pod;

import org.jspecify.annotations.NullMarked;

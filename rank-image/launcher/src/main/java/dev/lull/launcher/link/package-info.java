/** What the launcher and its agents tell each other, and how that crosses a network. */
@NullMarked
package dev.lull.launcher.link;

import org.jspecify.annotations.NullMarked;

/** Parameters, the layers that set them, and the one resolver that ranks and tools share. */
@NullMarked
package dev.lull.settings;

import org.jspecify.annotations.NullMarked;

/** Makes the operator's and the ranks' images, with no Docker engine. */
@NullMarked
package dev.lull.packaging;

import org.jspecify.annotations.NullMarked;

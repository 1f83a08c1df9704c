/**
 * The custom resources. The chart's CRDs are generated from these classes, descriptions included.
 * An absent list or map reads as an empty one.
 */
@NullMarked
package dev.lull.crds;

import org.jspecify.annotations.NullMarked;

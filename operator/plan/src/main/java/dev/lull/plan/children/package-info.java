/** The objects that a job becomes: their names, and their manifests. */
@NullMarked
package dev.lull.plan.children;

import org.jspecify.annotations.NullMarked;

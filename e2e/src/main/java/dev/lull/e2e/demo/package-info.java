/** What {@code make demo} runs. */
@NullMarked
package dev.lull.e2e.demo;

import org.jspecify.annotations.NullMarked;

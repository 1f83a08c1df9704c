/**
 * What the planner is told and what it answers. Nothing here or below talks to a cluster or reads a
 * clock.
 */
@NullMarked
package dev.lull.plan;

import org.jspecify.annotations.NullMarked;

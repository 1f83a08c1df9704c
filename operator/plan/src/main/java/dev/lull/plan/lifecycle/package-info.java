/** The planner: one class for each stage of an attempt, each writing to a draft of the plan. */
@NullMarked
package dev.lull.plan.lifecycle;

import org.jspecify.annotations.NullMarked;

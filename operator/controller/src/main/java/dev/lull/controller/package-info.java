/** The running operator: it observes the cluster, asks the planner, and carries out the plan. */
@NullMarked
package dev.lull.controller;

import org.jspecify.annotations.NullMarked;

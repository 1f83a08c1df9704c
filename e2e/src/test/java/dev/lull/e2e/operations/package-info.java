/**
 * Jobs under hostile conditions, and the operator's own life. A test that answers a report from
 * users of other job operators names it.
 */
package dev.lull.e2e.operations;

/** Tests of what users get: the chart and images on a real cluster, and target/lull without one. */
package dev.lull.e2e;

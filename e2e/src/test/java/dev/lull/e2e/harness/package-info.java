/**
 * What cluster tests are written with. Start at {@link dev.lull.e2e.harness.OnCluster}; every step
 * goes through the real kubectl and helm.
 */
package dev.lull.e2e.harness;

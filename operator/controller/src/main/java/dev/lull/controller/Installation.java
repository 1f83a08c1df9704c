package dev.lull.controller;

import dev.lull.crds.DefaultsSpec;
import dev.lull.plan.Platform;
import dev.lull.plan.Trees;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfiguration;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * What the chart tells the operator. It is read from plain variables, since Quarkus's configuration
 * would expand a {@code ${...}} in the admin's defaults.
 */
@Singleton
class Installation {
  @Produces
  @Singleton
  Platform platform() {
    return new Platform(
        required("OPERATOR_RANK_IMAGE"),
        Trees.read(
            required("OPERATOR_DEFAULTS").getBytes(StandardCharsets.UTF_8), DefaultsSpec.class),
        Platform.Isolation.valueOf(required("OPERATOR_ISOLATION")),
        required("OPERATOR_NAMESPACE"));
  }

  @Produces
  @Singleton
  LeaderElectionConfiguration leaderElection() {
    return LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration(
            required("OPERATOR_LEASE"))
        .withLeaseNamespace(required("OPERATOR_NAMESPACE"))
        .build();
  }

  private static String required(String variable) {
    return Objects.requireNonNull(
        System.getenv(variable), () -> variable + " is not set; the chart sets it");
  }
}

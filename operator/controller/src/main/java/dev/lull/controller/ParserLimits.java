package dev.lull.controller;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.kubernetes.client.KubernetesClientObjectMapperCustomizer;
import jakarta.inject.Singleton;

/**
 * Lets the client parse keys of any length. A schema cannot limit them, and one beyond Jackson's
 * own limit would stop the watch on all.
 */
@Singleton
final class ParserLimits implements KubernetesClientObjectMapperCustomizer {

  @Override
  public void customize(ObjectMapper mapper) {
    mapper
        .getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxNameLength(Integer.MAX_VALUE).build());
  }
}

package dev.lull.crds;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reads specs without ever failing. A schema lets through values that Java's model refuses, such as
 * an empty quantity, and one resource that cannot be read would stop the watch on all of them.
 */
final class Specs {
  private static final KubernetesSerialization KUBERNETES = new KubernetesSerialization();

  private Specs() {}

  /** The spec; or, if it cannot be read, its safe fields with {@link Layer#unreadable()} set. */
  static <S extends Layer> S read(ObjectNode tree, Class<S> type, String... safeFields) {
    try {
      return KUBERNETES.convertValue(tree, type);
    } catch (IllegalArgumentException e) {
      return KUBERNETES.convertValue(
          tree.deepCopy().retain(safeFields).put("unreadable", field(e)), type);
    }
  }

  private static String field(IllegalArgumentException e) {
    List<JsonMappingException.Reference> path =
        e.getCause() instanceof JsonMappingException cause ? cause.getPath() : List.of();
    return path.stream()
        .map(
            step ->
                step.getFieldName() == null
                    ? Integer.toString(step.getIndex())
                    : step.getFieldName())
        .collect(Collectors.joining("."));
  }
}

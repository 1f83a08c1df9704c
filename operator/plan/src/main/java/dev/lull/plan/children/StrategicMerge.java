package dev.lull.plan.children;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;

/**
 * Merges pod templates as {@code kubectl patch} does: objects field by field, the lists that
 * Kubernetes gives a merge key item by item, and any other list as a whole. Only envFrom differs:
 * it adds up, as env does.
 */
final class StrategicMerge {
  private static final Map<String, String> MERGE_KEYS =
      Map.ofEntries(
          Map.entry("containers", "name"),
          Map.entry("initContainers", "name"),
          Map.entry("volumes", "name"),
          Map.entry("env", "name"),
          Map.entry("imagePullSecrets", "name"),
          Map.entry("schedulingGates", "name"),
          Map.entry("resourceClaims", "name"),
          Map.entry("volumeMounts", "mountPath"),
          Map.entry("volumeDevices", "devicePath"),
          Map.entry("ports", "containerPort"),
          Map.entry("hostAliases", "ip"),
          Map.entry("topologySpreadConstraints", "topologyKey"));

  /** An item of these lists is one of several alternatives, and a blend of two is invalid. */
  private static final Set<String> ITEMS_REPLACED = Set.of("volumes", "env", "resourceClaims");

  private StrategicMerge() {}

  /** Changes {@code target}, which may then share nodes with {@code patch}. */
  static void into(ObjectNode target, ObjectNode patch) {
    for (Map.Entry<String, JsonNode> field : patch.properties()) {
      String name = field.getKey();
      String key = MERGE_KEYS.get(name);
      if (target.get(name) instanceof ObjectNode lower
          && field.getValue() instanceof ObjectNode higher) {
        into(lower, higher);
      } else if (key != null
          && target.get(name) instanceof ArrayNode lower
          && field.getValue() instanceof ArrayNode higher) {
        higher.forEach(item -> mergeItem(lower, item, key, ITEMS_REPLACED.contains(name)));
      } else if (name.equals("envFrom")
          && target.get(name) instanceof ArrayNode lower
          && field.getValue() instanceof ArrayNode higher) {
        lower.addAll(higher);
      } else {
        target.set(name, field.getValue());
      }
    }
  }

  private static void mergeItem(ArrayNode list, JsonNode item, String key, boolean replace) {
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i).path(key).equals(item.path(key))) {
        if (replace) {
          list.set(i, item);
        } else {
          into((ObjectNode) list.get(i), (ObjectNode) item);
        }
        return;
      }
    }
    list.add(item);
  }
}

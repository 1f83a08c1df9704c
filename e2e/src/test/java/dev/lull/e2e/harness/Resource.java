package dev.lull.e2e.harness;

import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;

/** One object in a test's namespace. */
public class Resource {
  final Namespace namespace;
  private final String kind;
  private final String name;

  Resource(Namespace namespace, String kind, String name) {
    this.namespace = namespace;
    this.kind = kind;
    this.name = name;
  }

  /** An object's condition of this type, or a missing node. */
  public static JsonNode condition(JsonNode object, String type) {
    return where(object.at("/status/conditions"), "type", type);
  }

  /** The element of a list whose field has this value, or a missing node. */
  public static JsonNode where(JsonNode list, String field, String value) {
    return list.valueStream()
        .filter(element -> element.path(field).asText().equals(value))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  public String name() {
    return name;
  }

  /** The object as it is now. */
  public JsonNode get() {
    return Yaml.parseJson(namespace.kubectl("get", kind, name, "-o", "json").output());
  }

  /** Applies a JSON merge patch, given as YAML. */
  public void patch(String yaml) {
    namespace.kubectl("patch", kind, name, "--type=merge", "--patch", yaml).output();
  }

  public void delete() {
    namespace.kubectl("delete", kind, name).output();
  }

  public List<JsonNode> events() {
    return namespace.list("events", "--field-selector=involvedObject.name=" + name);
  }

  public JsonNode awaitCondition(String type, String status) {
    return await(
        "to have " + type + "=" + status,
        object -> condition(object, type).path("status").asText().equals(status));
  }

  /**
   * Watches the object, which need not exist yet, and returns the first state that passes.
   *
   * @param goal completes "Waited for the object ...", as in "to be admitted"
   */
  public JsonNode await(String goal, Predicate<JsonNode> test) {
    try {
      Process watch =
          namespace
              .kubectl(
                  "get", kind, "--field-selector=metadata.name=" + name, "--watch", "-o", "json")
              .with("--request-timeout=" + Namespace.PATIENCE.toSeconds() + "s")
              .builder()
              .start();
      try (MappingIterator<JsonNode> states =
          Yaml.JSON.readerFor(JsonNode.class).readValues(watch.inputReader())) {
        while (states.hasNextValue()) {
          JsonNode state = states.nextValue();
          if (test.test(state)) {
            return state;
          }
        }
        String errors = watch.errorReader().readAllAsString();
        return fail("Waited in vain for %s/%s %s. %s", kind, name, goal, errors);
      } finally {
        watch.destroy();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

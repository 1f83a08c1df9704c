package dev.lull.e2e.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lull.e2e.cluster.Release;
import dev.lull.e2e.harness.Namespace;
import dev.lull.e2e.harness.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** The API server through {@code kubectl proxy} on loopback, for tests that make many requests. */
final class Api implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process proxy;
  private final String root;
  private volatile boolean closed;

  Api(Release release) throws IOException {
    proxy =
        release
            .kubectl("proxy", "--address=127.0.0.1", "--port=0")
            .builder()
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    root = "http://" + proxy.inputReader().readLine().replaceFirst(".* ", "");
  }

  String get(String path) {
    return send(request(path));
  }

  void create(String path, Object json) {
    send(
        request(path)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(json.toString())));
  }

  void patch(String path, Object json) {
    send(
        request(path)
            .header("Content-Type", "application/merge-patch+json")
            .method("PATCH", HttpRequest.BodyPublishers.ofString(json.toString())));
  }

  /**
   * Hands over each later event of a collection, in order, on another thread. The future is its
   * end.
   */
  CompletableFuture<Void> watch(String path, BiConsumer<String, JsonNode> listener) {
    String version =
        Yaml.parseJson(get(path + "?limit=1")).at("/metadata/resourceVersion").asText();
    return CompletableFuture.runAsync(
        () -> follow(path, version, listener), Thread.ofVirtual()::start);
  }

  @Override
  public void close() {
    closed = true;
    http.shutdownNow();
    proxy.destroy();
  }

  /** The server hangs up on a watcher that falls behind, which goes on from where it was. */
  private void follow(String path, String from, BiConsumer<String, JsonNode> listener) {
    String version = from;
    while (!closed) {
      HttpRequest watch = request(path + "?watch=true&resourceVersion=" + version).build();
      try (var lines = http.sendAsync(watch, HttpResponse.BodyHandlers.ofLines()).join().body()) {
        for (var events = lines.map(Yaml::parseJson).iterator(); events.hasNext(); ) {
          JsonNode event = events.next();
          assertThat(event.path("type").asText())
              .as("%s", event.at("/object/message"))
              .isNotEqualTo("ERROR");
          version = event.at("/object/metadata/resourceVersion").asText();
          listener.accept(event.path("type").asText(), event.path("object"));
        }
      } catch (UncheckedIOException _) {
        // Cut short: the loop asks again, and fails if the proxy is gone.
      }
    }
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(root + path));
  }

  private String send(HttpRequest.Builder request) {
    var response =
        http.sendAsync(
                request.timeout(Namespace.PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
            .join();
    assertThat(response.statusCode())
        .as("%s", response.statusCode() < 300 ? "" : response.body())
        .isLessThan(300);
    return response.body();
  }
}

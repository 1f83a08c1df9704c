package dev.lull.crds;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManifestsTest {
  private static final Path CHART = Path.of("../charts/lull/crds");
  private static JsonNode job;
  private static JsonNode defaults;

  @BeforeAll
  static void generate(@TempDir Path scratch) throws IOException {
    job =
        Manifests.generate(
            MessagePassingJob.class,
            "A group of ranks that run one Java program and pass messages to each other.",
            scratch);
    defaults =
        Manifests.generate(
            MessagePassingDefaults.class,
            "What this namespace's MessagePassingJobs get where they say nothing themselves.",
            scratch);
  }

  @Test
  void theChartsCrdsAreCurrent() throws IOException {
    for (JsonNode crd : List.of(job, defaults)) {
      Path file = CHART.resolve(crd.at("/spec/names/plural").asText() + ".yaml");
      if (Boolean.getBoolean("lull.update")) {
        Files.writeString(file, Manifests.toYaml(crd));
      }
      assertThat(Files.readString(file).equals(Manifests.toYaml(crd)))
          .as("%s is current; update it with: mvn test -pl crds -Dlull.update", file)
          .isTrue();
    }
  }

  @Test
  void eachCrdFitsInTheAnnotationOfAClientSideApply() {
    assertThat(List.of(job, defaults))
        .allSatisfy(crd -> assertThat(crd.toString().length()).isLessThan(200 * 1024));
  }

  @Test
  void everyFieldOfLullsOwnHasADescription() {
    for (String object :
        List.of(
            "spec",
            "spec/properties/program",
            "spec/properties/runPolicy",
            "status",
            "status/properties/cpu",
            "status/properties/failure",
            "status/properties/parameters/items",
            "status/properties/progress")) {
      assertThat(fields(job, object).properties())
          .isNotEmpty()
          .allSatisfy(
              field ->
                  assertThat(field.getValue().path("description").asText())
                      .as(field.getKey())
                      .isNotBlank());
    }
  }

  @Test
  void noFieldThatDefaultsCanSetHasADefaultOfItsOwn() {
    assertThat(fields(defaults, "spec").properties())
        .isNotEmpty()
        .allSatisfy(
            field ->
                assertThat(fields(job, "spec").get(field.getKey()).findValues("default"))
                    .isEmpty());
  }

  private static JsonNode fields(JsonNode crd, String object) {
    return crd.at("/spec/versions/0/schema/openAPIV3Schema/properties/" + object + "/properties");
  }
}

package dev.lull.plan.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.lull.crds.DefaultsSpec;
import dev.lull.crds.Failure;
import dev.lull.crds.MessagePassingDefaults;
import dev.lull.crds.Phase;
import dev.lull.crds.Progress.Made;
import dev.lull.plan.Manifest;
import dev.lull.plan.Platform;
import dev.lull.plan.Refusal;
import dev.lull.plan.children.Names;
import dev.lull.plan.group.Group;
import io.fabric8.kubernetes.api.model.Condition;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      parameters: {idle.polcy: block}                              | InvalidParameter | spec.parameters   | idle.policy
      parameters: {idle.spin: 50}                                  | InvalidParameter | spec.parameters   | 50us
      parameters: {idle.sleep.min: 5ms, idle.sleep.max: 1ms}       | InvalidParameter | spec.parameters   | idle.sleep.max
      env: [{name: LULL_IDLE_SPIN, value: "50"}]                   | InvalidParameter | spec.env          | 50us
      program: {jar: /a.jar, jvmOptions: [-Dlull.idle.polcy=spin]} | InvalidParameter | jvmOptions        | idle.policy
      parameters: {idle: {policy: block}}                          | InvalidSpec      | spec.parameters   | idle.policy
      resources: {requests: {cpu: lots}}                           | InvalidSpec      | requests.cpu      | 500m
      resources: {requests: {cpu: 2}, limits: {cpu: 1500m}}        | InvalidSpec      | spec.resources    | above its limit
      resources: {limits: {cpu: {a: [1]}}}                         | InvalidSpec      | spec.resources.limits.cpu | wrong type
          volumes: [{name: a, emptyDir: {sizeLimit: ""}}]              | InvalidSpec      | volumes.0.emptyDir.sizeLimit | empty
          env: [{name: LULL_INTERNAL_SECRET, value: x}]                | InvalidSpec      | spec.env          | reserved
      """)
  void aMistakeFailsTheJobOnceAndBeforeAnyPodExists(
      String spec, String reason, String place, String fix) {
    Lab lab = new Lab(spec + "\nrunPolicy: {backoffLimit: 3}").settle().after(3600);

    assertThat(lab.status().phase()).isEqualTo(Phase.FAILED);
    assertThat(lab.status().failure().message()).contains(place, fix);
    assertThat(lab.warnings()).containsExactly(reason);
    assertThat(lab.created).isEmpty();
  }

  @Test
  void harmlessSpellingsAndVariablesAreLetThrough() {
    Lab lab =
        new Lab(
                """
        parameters: {idle.spin: 0, oversubscribed: true, btl: tcp}
        resources: {requests: {cpu: 0.5, memory: 1e9}, limits: {cpu: '.5'}}
        env: [{name: LULL_MINE, value: x}, {name: transport, value: bus}, {name: LULL_PARAM_FILES, value: /etc/mine}]
        """)
            .settle();

    assertThat(lab.reason()).isEqualTo("Starting");
  }

  @Test
  void argumentsTooLongForLinuxAreRefused() {
    Lab lab = new Lab("program: {jar: /a.jar, args: [%s]}".formatted("x".repeat(100_000))).settle();

    assertThat(lab.status().failure().message()).contains("96 KiB");
  }

  @Test
  void aMendedJobIsToldThatItNeedsANewRunId() {
    Lab lab = new Lab("parameters: {idle.spin: 50}").settle().edit("parameters: {idle.spin: 50us}");
    assertThat(lab.condition("Outdated").getMessage()).contains("runId");

    assertThat(lab.edit("runId: again").pods).containsKey("job-1-launcher");
  }

  @Test
  void invalidDefaultsHoldAJobUpUntilTheyAreMended() {
    Lab lab = new Lab("{}");
    lab.defaults = Manifest.defaults("parameters: {idle.spin: 50}");
    assertThat(lab.settle().after(3600).condition("Ready").getMessage())
        .contains("MessagePassingDefaults", "50us");

    lab.defaults = DefaultsSpec.NONE;
    lab.platform = Manifest.platform("resources: {limits: {cpu: x}}", Platform.Isolation.NONE);
    assertThat(lab.settle().condition("Ready").getMessage())
        .contains("the chart's defaults.resources");
    assertThat(lab.created).isEmpty();

    lab.platform = Manifest.PLATFORM;
    lab.defaults = Manifest.defaults("resources: {limits: {cpu: ''}}");
    assertThat(lab.settle().condition("Ready").getMessage())
        .contains("default spec.resources.limits.cpu");

    lab.defaults = DefaultsSpec.NONE;
    assertThat(lab.settle().reason()).isEqualTo("Starting");
    assertThat(lab.warnings()).containsExactly("InvalidDefaults");
  }

  @Test
  void defaultsSayOnTheirOwnStatusWhatIsWrongWithThem() {
    MessagePassingDefaults defaults =
        Manifest.parse(
            "{metadata: {generation: 4}, spec: {parameters: {idle.spin: 50}}}",
            MessagePassingDefaults.class);
    assertThat(DefaultsReview.of(defaults, Instant.EPOCH).conditions())
        .extracting(Condition::getType, Condition::getStatus)
        .containsExactly(tuple("Ready", "False"), tuple("Stalled", "True"));

    defaults.setSpec(Manifest.defaults("parameters: {idle.polcy: block}"));
    Condition ready = DefaultsReview.of(defaults, Instant.EPOCH).conditions().getFirst();
    assertThat(ready.getStatus()).isEqualTo("True");
    assertThat(ready.getMessage()).contains("idle.polcy");
  }

  @Test
  void aPartlyAdmittedGroupGivesItsQuotaBackAndWaitsWithoutWriting() {
    Lab lab = new Lab("{workers: 3, runPolicy: {startTimeoutSeconds: 10}}");
    lab.podQuota = 2;
    int writes = lab.settle().writes;

    assertThat(lab.after(240).writes).isEqualTo(writes);
    assertThat(lab.created).isNotEmpty().doesNotHaveDuplicates();
    assertThat(lab.pods).isEmpty();
    assertThat(lab.warnings()).containsExactly("QuotaExceeded");

    lab.podQuota = 4;
    assertThat(lab.settle().join().status().phase()).isEqualTo(Phase.RUNNING);
    assertThat(lab.status().restarts().total()).isZero();
  }

  @Test
  void aGroupThatLostARaceForAQuotaTriesAgainThoughTheQuotaLooksTheSame() {
    Lab lab = new Lab("workers: 3");
    lab.podQuota = 4;
    lab.refusal = Lab.overQuota("pods=1");
    lab.settle().after(120).refusal = null;

    assertThat(lab.after(20).pods).hasSize(4);
  }

  @Test
  void theRoomThatAGroupNeedsIsLearntFromItsRefusal() {
    Lab lab =
        new Lab("{workers: 3, resources: {requests: {cpu: 500m}, limits: {memory: 1Ki}}}").settle();
    Group workers = Group.of(Names.of(lab.job), 1, 3, lab.pods.values().stream().skip(1).toList());
    Group none = Group.of(Names.of(lab.job), 1, 3, List.of());

    assertThat(QuotaNeeds.learn(Lab.overQuota("requests.cpu=500m"), none, 3).amounts())
        .isEqualTo(Map.of("requests.cpu", "1.5"));
    assertThat(
            QuotaNeeds.learn(Lab.overQuota("cpu=50m,limits.memory=8,pods=1"), workers, 3).amounts())
        .isEqualTo(Map.of("cpu", "1.55", "limits.memory", "3080", "pods", "4"));
  }

  @Test
  void aJobThatNeverGotAPodKeepsItsAttemptAndTakesEdits() {
    Lab lab = new Lab("workers: 3");
    lab.podQuota = 0;
    lab.settle().after(3600).podQuota = 2;

    assertThat(lab.after(30).edit("workers: 1").after(30).pods)
        .containsOnlyKeys("job-1-launcher", "job-1-worker-0");
    assertThat(lab.snapshots).hasSize(1);
  }

  @Test
  void otherRefusalsAreShownAndRetriedUntilTheStartTimesOut() {
    Lab lab = new Lab("runPolicy: {startTimeoutSeconds: 100}");
    lab.refusal = new Refusal(403, "violates PodSecurity", Made.SOURCE);

    assertThat(lab.settle().after(99).reason()).isEqualTo("PodsRefused");
    assertThat(lab.after(1).status().failure().message()).contains("100 s", "violates PodSecurity");
  }

  @Test
  void anInvalidPodIsNotRetried() {
    Lab lab = new Lab("runPolicy: {backoffLimit: 3}");
    lab.refusal = new Refusal(422, "volumeMounts[0].name: Not found", Made.SOURCE);

    assertThat(lab.settle().status().failure())
        .isEqualTo(Failure.of("InvalidSpec", "volumeMounts[0].name: Not found"));
    assertThat(lab.trueConditions()).containsExactly("Failed", "Stalled");
  }

  @Test
  void aJobRemembersWhatItHoldsOfAQuotaThoughItNeverGotAPod() {
    Lab lab = new Lab("{}");
    lab.podQuota = 0;
    lab.settle().after(30).podQuota = 2;
    lab.settle();

    assertThat(lab.status().attempt()).isEqualTo(1);
    assertThat(lab.madeBeforeEachTry).containsExactly(Made.NOTHING, Made.SOURCE);
  }

  @Test
  void anEditedJobStillHasItsSecretButNeedsANewSource() {
    Lab lab = new Lab("{}");
    lab.podQuota = 0;
    lab.settle().after(30).edit("workers: 2");

    assertThat(lab.madeBeforeEachTry).containsExactly(Made.NOTHING, Made.NETWORK_POLICY);
  }

  @ParameterizedTest
  @CsvSource({
    "400, admission webhook \"a\" denied the request: no",
    "422, ValidatingAdmissionPolicy a with binding b denied request: no"
  })
  void aDenialByAPolicyIsRetried(int code, String message) {
    Lab lab = new Lab("{}");
    lab.refusal = new Refusal(code, message, Made.SOURCE);
    assertThat(lab.settle().reason()).isEqualTo("PodsRefused");

    lab.refusal = null;
    assertThat(lab.after(30).pods).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {name: rank}                                                | 'ranks'
      {name: ranks, env: [{name: LULL_IDLE_POLICY, value: spin}]} | spec.parameters
      """)
  void aBadTemplateInDefaultsHoldsAJobUpAndShowsInTheirStatus(String container, String fix) {
    String spec = "{workerTemplate: {spec: {containers: [%s]}}}".formatted(container);
    var defaults =
        Manifest.parse(
            "{metadata: {generation: 1}, spec: %s}".formatted(spec), MessagePassingDefaults.class);
    Lab lab = new Lab("{}");
    lab.defaults = defaults.getSpec();

    assertThat(lab.settle().after(3600).reason()).isEqualTo("InvalidDefaults");
    assertThat(DefaultsReview.of(defaults, Instant.EPOCH).conditions().getFirst().getMessage())
        .contains("workerTemplate", fix);

    lab.defaults = DefaultsSpec.NONE;
    assertThat(lab.settle().reason()).isEqualTo("Starting");
  }

  @Test
  void defaultsMayTuneASidecarWhoseImageAnotherLayerGives() {
    Lab lab = new Lab("workerTemplate: {spec: {containers: [{name: mesh, image: mesh}]}}");
    lab.defaults =
        Manifest.defaults("workerTemplate: {spec: {containers: [{name: mesh, args: [a]}]}}");

    assertThat(lab.settle().reason()).isEqualTo("Starting");
  }

  @Test
  void aGroupTooLargeForTheOperatorIsRefusedButASourceCountsOnce() {
    String text = "x".repeat(100_000);
    Lab large = new Lab("{workers: 500, env: [{name: A, value: %s}]}".formatted(text));
    Lab fine = new Lab("{workers: 500, program: {source: %s}}".formatted(text));
    fine.podQuota = 0;

    assertThat(large.settle().status().failure().message()).contains("32 MiB");
    assertThat(fine.settle().reason()).isEqualTo("QuotaExceeded");
  }

  @Test
  void podsThatAreNeitherCreatedNorRefusedTimeTheStartOut() {
    Lab lab = new Lab("runPolicy: {startTimeoutSeconds: 100}");
    lab.writesLeft = 1;
    assertThat(lab.settle().reason()).isEqualTo("Creating");

    lab.now = lab.now.plusSeconds(100);
    lab.writesLeft = Integer.MAX_VALUE;
    assertThat(lab.settle().status().failure().message()).contains("100 s", "could not be created");
  }
}

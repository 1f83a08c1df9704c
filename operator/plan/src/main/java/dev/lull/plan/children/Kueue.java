package dev.lull.plan.children;

import dev.lull.crds.MessagePassingJob;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Map;
import java.util.stream.Stream;

/** Makes each attempt of a job with Kueue's queue label one pod group, admitted as a whole. */
final class Kueue {
  private static final String PREFIX = "kueue.x-k8s.io/";
  private static final String QUEUE = PREFIX + "queue-name";

  private Kueue() {}

  static void enrol(ObjectMeta pod, MessagePassingJob job, int attempt, int pods) {
    Map<String, String> labels = job.getMetadata().getLabels();
    if (labels == null || !labels.containsKey(QUEUE)) {
      return;
    }
    Stream.of(QUEUE, PREFIX + "priority-class")
        .filter(labels::containsKey)
        .forEach(label -> pod.getLabels().put(label, labels.get(label)));
    pod.getLabels().put(PREFIX + "pod-group-name", Names.of(job).podGroup(attempt));
    pod.getAnnotations().put(PREFIX + "pod-group-total-count", Integer.toString(pods));
    pod.getAnnotations().put(PREFIX + "retriable-in-group", "false");
  }
}

package dev.lull.controller;

import dev.lull.crds.MessagePassingJob;
import dev.lull.plan.Notice;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.EventBuilder;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jboss.logging.Logger;

/** Gives notices as Events and in the log. Status has the same facts, so a lost Event is let go. */
@Singleton
class Events {
  private static final Logger LOG = Logger.getLogger(Events.class);

  private final KubernetesClient client;

  Events(KubernetesClient client) {
    this.client = client;
  }

  void give(MessagePassingJob job, Notice notice) {
    ObjectMeta about = job.getMetadata();
    // The message may hold a program's output, which belongs to its namespace and not in this log.
    LOG.infof("%s/%s: %s", about.getNamespace(), about.getName(), notice.reason());
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    Event event =
        new EventBuilder()
            .withNewMetadata()
            .withNamespace(about.getNamespace())
            .withName(
                about.getName()
                    + "."
                    + Long.toHexString(System.currentTimeMillis())
                    + Integer.toHexString(notice.hashCode()))
            .endMetadata()
            .withNewInvolvedObject()
            .withApiVersion(job.getApiVersion())
            .withKind(job.getKind())
            .withNamespace(about.getNamespace())
            .withName(about.getName())
            .withUid(about.getUid())
            .endInvolvedObject()
            .withType(notice.warning() ? "Warning" : "Normal")
            .withReason(notice.reason())
            .withMessage(notice.message())
            .withFirstTimestamp(now)
            .withLastTimestamp(now)
            .withCount(1)
            .withNewSource()
            .withComponent("lull")
            .endSource()
            .build();
    try {
      client.resource(event).create();
    } catch (KubernetesClientException e) {
      LOG.warnf(
          "%s/%s: cannot create an Event: %s", about.getNamespace(), about.getName(), e.getCode());
    }
  }
}

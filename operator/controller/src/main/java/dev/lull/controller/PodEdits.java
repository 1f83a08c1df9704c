package dev.lull.controller;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lull.plan.Action;
import dev.lull.plan.children.Labels;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import jakarta.inject.Singleton;
import java.net.HttpURLConnection;
import java.util.function.Consumer;

/** The few changes that are ever made to a pod. A pod that is gone needs none of them. */
@Singleton
class PodEdits {
  private final KubernetesClient client;

  PodEdits(KubernetesClient client) {
    this.client = client;
  }

  void annotate(Pod pod, String key, String value) {
    patch(pod, patch -> patch.withObject("/metadata/annotations").put(key, value));
  }

  void release(Pod pod) {
    patch(
        pod,
        patch ->
            patch
                .withObject("/metadata")
                .putArray("$deleteFromPrimitiveList/finalizers")
                .add(Labels.FINALIZER));
  }

  void halt(Pod pod) {
    try {
      patch(
          pod,
          patch ->
              patch.putObject("spec").put("activeDeadlineSeconds", Action.Halt.DEADLINE_SECONDS));
    } catch (KubernetesClientException e) {
      // A deadline moves a pod into a quota's Terminating scope, which may have no room for it.
      if (e.getCode() != HttpURLConnection.HTTP_FORBIDDEN) {
        throw e;
      }
      delete(pod);
    }
  }

  void delete(Pod pod) {
    client.resource(pod).delete();
  }

  private void patch(Pod pod, Consumer<ObjectNode> change) {
    ObjectNode patch = JsonNodeFactory.instance.objectNode();
    // A uid cannot change, so the patch cannot land on a later pod of the same name.
    patch.putObject("metadata").put("uid", pod.getMetadata().getUid());
    change.accept(patch);
    try {
      client.resource(pod).patch(PatchContext.of(PatchType.STRATEGIC_MERGE), patch.toString());
    } catch (KubernetesClientException e) {
      if (e.getCode() != HttpURLConnection.HTTP_NOT_FOUND) {
        throw e;
      }
    }
  }
}

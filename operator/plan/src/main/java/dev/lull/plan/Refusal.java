package dev.lull.plan;

import java.net.HttpURLConnection;

/** The API server's answer to an object that it would not create. */
public record Refusal(int code, String message) {
  /** Whether the object itself is wrong, so that asking again cannot help. */
  public boolean invalid() {
    return code == HttpURLConnection.HTTP_BAD_REQUEST
        || code == 422
        || code == HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
  }

  /** Whether the object is sure not to exist. After a server's error it may. */
  public boolean certain() {
    return code < HttpURLConnection.HTTP_INTERNAL_ERROR;
  }

  /** Whether a quota has no room for it. The API server gives that no code of its own. */
  public boolean overQuota() {
    return message.contains("exceeded quota");
  }
}

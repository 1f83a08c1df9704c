package dev.lull.plan;

import dev.lull.crds.Progress.Made;
import java.net.HttpURLConnection;
import java.util.regex.Pattern;

/**
 * The API server's answer to an object that it would not create.
 *
 * @param made how far creation had come by then
 */
public record Refusal(int code, String message, Made made) {
  /** A webhook's or an admission policy's words. Their codes are those of an invalid object. */
  private static final Pattern DENIAL = Pattern.compile("denied (the )?request");

  /** Whether the object itself is wrong, so that asking again cannot help. */
  public boolean invalid() {
    return (code == HttpURLConnection.HTTP_BAD_REQUEST
            || code == 422
            || code == HttpURLConnection.HTTP_ENTITY_TOO_LARGE)
        && !DENIAL.matcher(message).find();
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

package dev.lull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Objects as CBOR. The receiver names the type and a message never does, so no message can make a
 * rank load a class. Jackson is loaded on first use, so programs that send only numbers never pay.
 */
final class ObjectCodec {
  private static final ObjectMapper MAPPER = new CBORMapper();

  private ObjectCodec() {}

  static byte[] encode(Call call, @Nullable Object value) {
    if (value == null) {
      throw call.refuse("the object is null");
    }
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          call.name() + ": cannot encode a " + value.getClass().getName() + ": " + e.getMessage(),
          e);
    }
  }

  static <T> T decode(byte[] bytes, Class<T> type, int source) {
    try {
      T value = MAPPER.readValue(bytes, type);
      if (value == null) {
        throw new IOException("it is null");
      }
      return value;
    } catch (IOException e) {
      throw new LullException(
          "the message from rank " + source + " is not a " + type.getName() + ": " + e.getMessage(),
          e);
    }
  }
}

package mpi;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keys and values, in the order in which they were set. Lull keeps hints, and acts on none. */
@SuppressWarnings("AvoidCommonTypeNames") // programs know it by this name
public final class Info implements Freeable, Cloneable {
  private @Nullable Map<String, String> entries = new LinkedHashMap<>();

  /** An empty one. */
  public Info() {}

  static Info none() {
    var info = new Info();
    info.entries = null;
    return info;
  }

  public void set(String key, String value) {
    if (key.isEmpty() || key.length() > MPI.MAX_INFO_KEY) {
      throw new MPIException(
          MPI.ERR_INFO_KEY,
          "the key '" + key + "' must have 1 to " + MPI.MAX_INFO_KEY + " characters");
    }
    if (value.length() > MPI.MAX_INFO_VAL) {
      throw new MPIException(
          MPI.ERR_INFO_VALUE,
          "the value of '" + key + "' has more than " + MPI.MAX_INFO_VAL + " characters");
    }
    entries().put(key, value);
  }

  public @Nullable String get(String key) {
    return entries().get(key);
  }

  public void delete(String key) {
    if (entries().remove(key) == null) {
      throw new MPIException(MPI.ERR_INFO_NOKEY, "there is no key '" + key + "'");
    }
  }

  public int size() {
    return entries().size();
  }

  public String getKey(int i) {
    if (i < 0 || i >= size()) {
      throw new MPIException(MPI.ERR_ARG, "there is no key " + i + " among " + size());
    }
    return List.copyOf(entries().keySet()).get(i);
  }

  public Info dup() {
    var copy = new Info();
    copy.entries().putAll(entries());
    return copy;
  }

  @Override
  public Info clone() {
    return dup();
  }

  @Override
  public void free() {
    entries = null;
  }

  public boolean isNull() {
    return entries == null;
  }

  private Map<String, String> entries() {
    if (entries == null) {
      throw new MPIException(MPI.ERR_INFO, "the info is null, or has been freed");
    }
    return entries;
  }
}

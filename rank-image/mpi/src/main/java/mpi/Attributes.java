package mpi;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Values that a program hangs on a communicator or a datatype, under keys of its own making. */
final class Attributes {
  private static final Map<Integer, Object> PREDEFINED =
      Map.of(
          MPI.TAG_UB,
          Integer.MAX_VALUE,
          MPI.HOST,
          MPI.PROC_NULL,
          MPI.IO,
          MPI.ANY_SOURCE,
          MPI.WTIME_IS_GLOBAL,
          0,
          MPI.APPNUM,
          0,
          MPI.LASTUSEDCODE,
          MPI.ERR_LASTCODE);
  private static final AtomicInteger NEXT_KEY = new AtomicInteger(100);
  private static final Set<Integer> KEYS = ConcurrentHashMap.newKeySet();

  private final Map<Integer, Object> values = new ConcurrentHashMap<>();

  static int createKey() {
    int key = NEXT_KEY.getAndIncrement();
    KEYS.add(key);
    return key;
  }

  static void freeKey(int key) {
    KEYS.remove(checked(key));
  }

  void set(int key, Object value) {
    values.put(checked(key), value);
  }

  @Nullable Object get(int key) {
    if (key == MPI.UNIVERSE_SIZE) {
      return Session.current().world().size();
    }
    return PREDEFINED.containsKey(key) ? PREDEFINED.get(key) : values.get(checked(key));
  }

  void delete(int key) {
    values.remove(checked(key));
  }

  void copyTo(Attributes other) {
    other.values.putAll(values);
  }

  private static int checked(int key) {
    if (!KEYS.contains(key)) {
      throw new MPIException(MPI.ERR_KEYVAL, key + " is not from createKeyval, or has been freed");
    }
    return key;
  }
}

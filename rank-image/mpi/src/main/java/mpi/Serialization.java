package mpi;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Java serialization, for {@code MPI.OBJECT} alone. The runtime takes messages only from ranks that
 * have proved the job's secret, and a filter bounds what even those can make this rank build.
 */
final class Serialization {
  private static final int MAX_DEPTH = 256;
  private static final int MAX_BYTES = 1 << 30;

  /** An array cannot be longer than its stream, but a hash table declares its empty slots too. */
  private static final long SLOTS_PER_BYTE = 4;

  private static final long FREE_SLOTS = 1 << 20;

  private Serialization() {}

  static byte[] write(Items items) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(gather(items));
    } catch (IOException | StackOverflowError e) {
      throw new MPIException(MPI.ERR_TYPE, "cannot serialize the objects: " + e, e);
    }
    checkSize(bytes.size());
    return bytes.toByteArray();
  }

  static void read(byte[] bytes, Items into) {
    var limits = new Limits(Math.max(FREE_SLOTS, SLOTS_PER_BYTE * bytes.length));
    try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      in.setObjectInputFilter(ObjectInputFilter.merge(limits, in.getObjectInputFilter()));
      scatter((Object[]) in.readObject(), into);
    } catch (IOException | ClassNotFoundException | ClassCastException | ArrayStoreException e) {
      String cause = limits.exceeded == null ? e.toString() : limits.exceeded;
      throw new MPIException(MPI.ERR_TYPE, "cannot receive the objects: " + cause, e);
    }
  }

  static int checkSize(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new MPIException(
          MPI.ERR_COUNT, "the objects take " + bytes + " bytes, but the limit is " + MAX_BYTES);
    }
    return (int) bytes;
  }

  static Object[] gather(Items items) {
    long start = items.start();
    var objects = new Object[Math.toIntExact(items.bytes())];
    items
        .map()
        .walk(
            objects.length,
            (at, to, count) ->
                System.arraycopy(
                    requireNonNull(items.buffer()),
                    (int) (start + at),
                    objects,
                    (int) to,
                    (int) count));
    return objects;
  }

  static void scatter(Object[] objects, Items into) {
    long start = into.start();
    if (objects.length > into.bytes()) {
      throw new MPIException(
          MPI.ERR_TRUNCATE,
          objects.length + " objects came, but there is room for " + into.bytes());
    }
    into.map()
        .walk(
            objects.length,
            (at, from, count) ->
                System.arraycopy(
                    objects,
                    (int) from,
                    requireNonNull(into.buffer()),
                    (int) (start + at),
                    (int) count));
  }

  private static final class Limits implements ObjectInputFilter {
    private final long maxArrayLength;
    private long elements;
    private @Nullable String exceeded;

    Limits(long maxArrayLength) {
      this.maxArrayLength = maxArrayLength;
    }

    @Override
    public ObjectInputFilter.Status checkInput(FilterInfo info) {
      elements += Math.max(0, info.arrayLength());
      if (info.depth() > MAX_DEPTH) {
        exceeded = "they are nested deeper than " + MAX_DEPTH;
      } else if (elements > maxArrayLength) {
        exceeded = "an array of " + info.arrayLength() + " is too long for so short a message";
      }
      return exceeded == null
          ? ObjectInputFilter.Status.UNDECIDED
          : ObjectInputFilter.Status.REJECTED;
    }
  }
}

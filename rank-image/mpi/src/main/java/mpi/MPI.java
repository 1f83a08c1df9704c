package mpi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a program starts and ends MPI, and finds its constants and predefined objects. */
public final class MPI extends Buffers {
  private static final long START_NANOS = System.nanoTime();

  private MPI() {}

  /** Joins the job, and gives back the arguments, to which the launcher has added none. */
  public static String[] Init(String[] args) {
    ERRORS_RETURN.run(Session::begin);
    return args;
  }

  /** As {@link #Init}. Any thread may always call, so it gives {@code THREAD_MULTIPLE}. */
  public static int InitThread(String[] args, int required) {
    Init(args);
    return THREAD_MULTIPLE;
  }

  /** Waits, at no cost, until every rank has called it, and leaves the job. */
  public static void Finalize() {
    ERRORS_RETURN.run(() -> Session.current().end());
  }

  public static boolean isInitialized() {
    return Session.hasBegun();
  }

  public static boolean isFinalized() {
    return Session.hasEnded();
  }

  public static int queryThread() {
    return THREAD_MULTIPLE;
  }

  public static boolean isThreadMain() {
    return Session.current().mainThread().equals(Thread.currentThread());
  }

  /** Seconds since a moment in this rank's past. */
  public static double wtime() {
    return (System.nanoTime() - START_NANOS) * wtick();
  }

  public static double wtick() {
    return 1e-9;
  }

  public static Version getVersion() {
    return new Version();
  }

  public static String getLibVersion() {
    return "Lull";
  }

  /** The host's name, which in a cluster is the pod's. It asks no name server. */
  public static String getProcessorName() {
    try {
      return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException e) {
      throw new MPIException(e);
    }
  }

  public static void attachBuffer(byte[] buffer) {
    Buffer_attach(ByteBuffer.wrap(buffer));
  }

  /** Waits for the buffered sends, and gives the array that was attached, if any. */
  public static byte @Nullable [] detachBuffer() {
    ByteBuffer buffer =
        ERRORS_RETURN.<@Nullable ByteBuffer>call(Session.current().buffered()::detach);
    return buffer != null && buffer.hasArray() ? arrayOf(buffer) : null;
  }

  public static boolean Initialized() {
    return isInitialized();
  }

  public static double Wtime() {
    return wtime();
  }

  public static double Wtick() {
    return wtick();
  }

  public static String Get_processor_name() {
    return getProcessorName();
  }

  public static void Buffer_attach(byte[] buffer) {
    attachBuffer(buffer);
  }

  public static void Buffer_attach(ByteBuffer buffer) {
    Session.current().buffered().attach(buffer);
  }

  public static byte @Nullable [] Buffer_detach() {
    return detachBuffer();
  }

  public static void Errorhandler_set(Errhandler errhandler) {
    COMM_WORLD.Errhandler_set(errhandler);
  }

  public static Errhandler Errorhandler_get() {
    return COMM_WORLD.Errorhandler_get();
  }

  @SuppressWarnings("ByteBufferBackingArray") // the whole array is what was attached
  private static byte[] arrayOf(ByteBuffer buffer) {
    return buffer.array();
  }
}

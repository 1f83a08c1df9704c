package mpi;

import dev.lull.Communicator;
import dev.lull.Lull;
import dev.lull.PeerLostException;
import dev.lull.World;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * This rank's part in the job, from {@code Init} to {@code Finalize}.
 *
 * @param backstage all ranks, for the messages of this package itself
 */
record Session(World world, Communicator backstage, Thread mainThread, BufferedSends buffered) {
  private static final AtomicReference<@Nullable Session> BEGUN = new AtomicReference<>();
  private static final AtomicReference<@Nullable Session> ENDED = new AtomicReference<>();

  static synchronized void begin() {
    if (hasBegun()) {
      throw new MPIException("MPI.Init has been called already");
    }
    World world = Lull.world();

    MPI.COMM_WORLD.bind(world.duplicate());
    MPI.COMM_SELF.bind(world.split(world.rank(), 0));
    BEGUN.set(new Session(world, world.duplicate(), Thread.currentThread(), new BufferedSends()));
  }

  static Session current() {
    Session session = BEGUN.get();
    if (session == null || hasEnded()) {
      throw new MPIException(
          session == null ? "MPI.Init has not been called" : "MPI.Finalize has been called");
    }
    return session;
  }

  static boolean hasBegun() {
    return BEGUN.get() != null;
  }

  static boolean hasEnded() {
    return ENDED.get() != null;
  }

  /** Waits for all ranks first, since MPI lets them send to one that is in {@code Finalize}. */
  void end() {
    ENDED.set(this);
    try {
      backstage.barrier();
    } catch (PeerLostException _) {
      // A rank has ended without Finalize. If that was a failure, the launcher knows of it.
    }
    world.close();
  }

  /** Halts, since an orderly exit would wait to deliver sends. The launcher ends the others. */
  static void abort(String reason, int errorCode) {
    System.out.flush();
    System.err.println("mpi: " + reason + " (error code " + errorCode + ")");
    System.err.flush();
    Runtime.getRuntime().halt(errorCode);
  }
}

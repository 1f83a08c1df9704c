package mpi;

import dev.lull.CallInterruptedException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A non-blocking operation. The wait or test that finds it complete makes the request null. */
public sealed class Request extends RequestArrays implements Freeable permits Prequest {
  final Errhandler handler;
  volatile @Nullable Pending pending;

  Request(Errhandler handler, @Nullable Pending pending) {
    this.handler = handler;
    this.pending = pending;
  }

  public void waitFor() {
    waitStatus();
  }

  public Status waitStatus() {
    return handler.call(this::complete);
  }

  public boolean test() {
    return testStatus() != null;
  }

  /** The status, or null if the operation goes on. */
  public @Nullable Status testStatus() {
    return obstacle() == null ? waitStatus() : null;
  }

  /** As {@link #testStatus}, but leaves the request for a later wait or test. */
  public @Nullable Status getStatus() {
    boolean active = isActive();
    Status status = testStatus();
    if (active && status != null) {
      pending = Pending.done(status);
    }
    return status;
  }

  /** Cancels the operation unless it is too late. The status of the next wait tells which. */
  public void cancel() {
    Pending operation = pending;
    if (operation != null) {
      operation.cancel();
    }
  }

  /** Makes the request null; its operation goes on. */
  @Override
  public void free() {
    Pending operation = pending;
    pending = null;
    if (operation != null) {
      operation.abandon();
    }
  }

  public boolean isNull() {
    return !isActive();
  }

  public Status Wait() {
    return waitStatus();
  }

  public @Nullable Status Test() {
    return testStatus();
  }

  public void Cancel() {
    cancel();
  }

  public void Free() {
    free();
  }

  public boolean Is_null() {
    return isNull();
  }

  boolean isActive() {
    return pending != null;
  }

  /** What it still waits for, if anything. */
  dev.lull.@Nullable Request obstacle() {
    Pending operation = pending;
    return operation == null ? null : handler.<dev.lull.@Nullable Request>call(operation::obstacle);
  }

  private Status complete() {
    Pending operation = pending;
    if (operation == null) {
      return Status.empty();
    }
    // It stays pending during the wait, so that another thread can cancel it.
    Pending left = null;
    try {
      return operation.await();
    } catch (CancellationException _) {
      Status status = Status.empty();
      status.setCancelled(true);
      return status;
    } catch (CallInterruptedException e) {
      left = operation;
      throw e;
    } finally {
      pending = left;
    }
  }
}

package dev.lull.launcher.attempt;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;

/**
 * Turns the signals that ask a process to end into calls.
 *
 * <p>A shutdown hook could not tell which signal came, nor see a second one. {@code
 * sun.misc.Signal} can; it is reached by reflection because javac's warning about it cannot be
 * suppressed.
 */
public final class Signals {
  /** A signal that asks a process to end. */
  public enum Signal {
    SIGHUP(129),
    SIGINT(130),
    SIGTERM(143);

    private final int exitCode;

    Signal(int exitCode) {
      this.exitCode = exitCode;
    }

    /** What a shell reports for a command that this signal ended. */
    public int exitCode() {
      return exitCode;
    }

    /** The request that this signal makes of an attempt. */
    public Event.Stop stop(boolean graceful) {
      return new Event.Stop("got " + name(), exitCode, graceful);
    }
  }

  private Signals() {}

  /** Replaces any earlier handler. A signal that was ignored at start, as by nohup, stays so. */
  public static void handle(Consumer<Signal> handler) {
    try {
      Class<?> signalType = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      for (Signal signal : Signal.values()) {
        Object proxy =
            Proxy.newProxyInstance(
                Signals.class.getClassLoader(),
                new Class<?>[] {handlerType},
                (self, _, _) -> {
                  handler.accept(signal);
                  return self;
                });
        String name = signal.name().substring("SIG".length());
        signalType
            .getMethod("handle", signalType, handlerType)
            .invoke(null, signalType.getConstructor(String.class).newInstance(name), proxy);
      }
    } catch (InvocationTargetException _) {
      // The user's -Xrs leaves signals to the system; ranks still halt when this process dies.
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Lull needs the jdk.unsupported module", e);
    }
  }
}

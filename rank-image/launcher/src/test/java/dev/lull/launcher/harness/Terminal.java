package dev.lull.launcher.harness;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real command as a user would, in an empty folder, and ends whatever a test leaves. */
public abstract class Terminal {
  protected static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  protected static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir protected Path folder;

  /** Added to the environment of the processes that are started from now on. */
  protected final Map<String, String> environment = new HashMap<>();

  /** A command that runs the real one, such as {@code taskset}. */
  protected List<String> wrapper = List.of();

  /** Whether the test itself reads standard output, as the next command of a pipeline would. */
  protected boolean piped;

  private final List<Child> children = new ArrayList<>();

  /** Runs {@code lull} with the words of {@code line}, and then {@code rest} as they are. */
  protected Child lull(String line, String... rest) throws IOException {
    var command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", CLASS_PATH));
    command.add("dev.lull.launcher.Main");
    command.addAll(line.isEmpty() ? List.of() : List.of(line.split(" ", -1)));
    command.addAll(List.of(rest));
    return start(command, environment);
  }

  /** Runs {@code lull run} on one of the {@link Programs}. */
  protected Child run(String options, Class<?> program, String... args) throws IOException {
    return lull("run " + options + " " + program.getName(), args);
  }

  protected Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  protected Child start(List<String> command, Map<String, String> variables) throws IOException {
    Path out = folder.resolve(children.size() + ".out");
    Path err = folder.resolve(children.size() + ".err");
    var words = new ArrayList<>(wrapper);
    words.addAll(command);
    var builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectOutput(piped ? Redirect.PIPE : Redirect.to(out.toFile()))
            .redirectError(err.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().putAll(Map.of("HOME", folder.toString(), "LC_ALL", "C.UTF-8"));
    builder.environment().putAll(variables);
    children.add(new Child(builder.start(), out, err));
    return children.getLast();
  }

  @AfterEach
  final void endWhatIsLeft() throws InterruptedException {
    for (Child child : children) {
      List<ProcessHandle> descendants = child.process().descendants().toList();
      child.process().destroyForcibly().waitFor();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}

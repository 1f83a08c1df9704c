package dev.lull.launcher;

import dev.lull.launcher.command.InfoCommand;
import dev.lull.launcher.command.RunCommand;
import dev.lull.launcher.pod.AgentCommand;
import dev.lull.launcher.pod.LauncherCommand;
import dev.lull.settings.InvalidParameterException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code lull} command. */
@Command(
    name = "lull",
    description = "Runs message-passing Java programs whose ranks cost nothing while they wait.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    versionProvider = Main.Version.class)
public final class Main {
  private static final int INTERNAL_ERROR = 70;

  private Main() {}

  /** Runs a command, and exits with its code. */
  public static void main(String[] args) {
    Thread.setDefaultUncaughtExceptionHandler(Main::crash);
    var commandLine = new CommandLine(new Main());
    for (Object subcommand : subcommands(args.length == 0 ? "" : args[0])) {
      commandLine.addSubcommand(subcommand);
    }
    commandLine
        .setStopAtPositional(true) // What follows the program is the program's.
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setParameterExceptionHandler((mistake, _) -> explain(mistake))
        .setExecutionExceptionHandler(Main::refuse);
    System.exit(commandLine.execute(args));
  }

  /** Reading a command's annotations is slow, so only the one that is named is read. */
  private static List<Object> subcommands(String name) {
    return switch (name) {
      case "run" -> List.of(new RunCommand());
      case "info" -> List.of(new InfoCommand());
      case "launcher" -> List.of(new LauncherCommand());
      case "agent" -> List.of(new AgentCommand());
      default -> List.of(new RunCommand(), new InfoCommand());
    };
  }

  private static int explain(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    command.getErr().println("lull: " + mistake.getMessage());
    UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
    command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int refuse(Exception e, CommandLine command, ParseResult parsed) throws Exception {
    if (e instanceof InvalidParameterException) {
      command.getErr().println("lull: " + e.getMessage());
      return ExitCode.SOFTWARE; // As when a rank refuses it.
    }
    throw e;
  }

  /** With one of its threads dead, the job would hang. Ranks halt once this process is gone. */
  private static void crash(Thread thread, Throwable fault) {
    try {
      System.err.println("lull: internal error in thread " + thread.getName());
      fault.printStackTrace(System.err);
    } finally {
      Runtime.getRuntime().halt(INTERNAL_ERROR);
    }
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"lull " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}

package dev.lull.launcher.program;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that only this user can enter, and that is removed with all that is in it. */
public record Scratch(Path path) implements AutoCloseable {

  /** Makes a new folder in {@code parent}. */
  public static Scratch in(Path parent) throws IOException {
    try {
      return new Scratch(Files.createTempDirectory(parent, "lull-"));
    } catch (IOException e) {
      throw new IOException("cannot make a folder in " + parent + ": " + e, e);
    }
  }

  @Override
  public void close() {
    remove(path.toFile());
  }

  private static void remove(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    if (children != null) {
      for (File child : children) {
        remove(child);
      }
    }
    file.delete();
  }
}

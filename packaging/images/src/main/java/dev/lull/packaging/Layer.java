package dev.lull.packaging;

import com.google.cloud.tools.jib.api.buildplan.AbsoluteUnixPath;
import com.google.cloud.tools.jib.api.buildplan.FileEntriesLayer;
import com.google.cloud.tools.jib.api.buildplan.FilePermissions;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files for an image, which every uid can read whatever the builder's umask was. */
final class Layer {
  private final FileEntriesLayer.Builder entries = FileEntriesLayer.builder();

  Layer(String name) {
    entries.setName(name);
  }

  /** Adds a file, or a folder with all that is in it. */
  Layer add(Path source, String target) throws IOException {
    if (!Files.exists(source)) {
      throw new FileNotFoundException(source + " does not exist");
    }
    entries.addEntryRecursive(
        source,
        AbsoluteUnixPath.get(target),
        (file, _) -> FilePermissions.fromOctalString(Files.isExecutable(file) ? "755" : "644"));
    return this;
  }

  /** Adds an empty folder in which every uid can write. */
  Layer addWritableFolder(String target) {
    // Jib takes nothing from the source but that it is a folder.
    Path anyFolder = Path.of(System.getProperty("java.home"));
    entries.addEntry(
        anyFolder, AbsoluteUnixPath.get(target), FilePermissions.fromOctalString("777"));
    return this;
  }

  FileEntriesLayer build() {
    return entries.build();
  }
}

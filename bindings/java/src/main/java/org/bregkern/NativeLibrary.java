package org.bregkern;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.util.Locale;

/** Loads the native libraries from the jar. */
final class NativeLibrary {
  private static volatile boolean loaded;

  private NativeLibrary() {}

  /** Not a static initialiser, whose failure would explain itself only the first time. */
  static void load() {
    if (loaded) {
      return;
    }
    synchronized (NativeLibrary.class) {
      if (!loaded) {
        String platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
        unpackAndLoad(find(platform, "bregkern"), "bregkern");
        unpackAndLoad(find(platform, "bregkern_jni"), "bregkern_jni");
        loaded = true;
      }
    }
  }

  static String platform(String system, String processor) {
    String family = system.toLowerCase(Locale.ROOT).replaceAll("^mac.*", "darwin").replaceAll("^windows.*", "windows");
    return family + "-" + processor.replace("amd64", "x86_64");
  }

  static URL find(String platform, String name) {
    URL library = NativeLibrary.class.getResource("native/" + platform + "/" + System.mapLibraryName(name));
    if (library == null) {
      throw new UnsatisfiedLinkError("this bregkern jar has no native library for " + platform
          + ": build one on such a machine with `cmake --build build --target package_java`");
    }
    return library;
  }

  private static void unpackAndLoad(URL library, String name) {
    try (InputStream bytes = library.openStream()) {
      File folder = Files.createTempDirectory("bregkern").toAbsolutePath().toFile();
      File file = new File(folder, System.mapLibraryName(name));
      try {
        Files.copy(bytes, file.toPath());
        System.load(file.getPath());
      } finally {
        file.delete();
        folder.delete();
      }
    } catch (IOException | UnsatisfiedLinkError cause) {
      Error error = new UnsatisfiedLinkError("bregkern cannot load its native library, which needs the C and C++"
          + " runtimes and a java.io.tmpdir that it can write to and run programs from: " + cause);
      error.initCause(cause);
      throw error;
    }
  }
}

package org.bregkern;

/** The library's version. */
public final class Version {
  private Version() {}

  /** As "major.minor.patch". Like any other call, it loads the native library. */
  public static String get() {
    NativeLibrary.load();
    return Native.bk_version();
  }
}

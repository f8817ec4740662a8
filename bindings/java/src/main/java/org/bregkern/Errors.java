package org.bregkern;

import java.util.concurrent.CancellationException;

/** Turns the C API's error codes into exceptions. */
final class Errors {
  private static final int OK = 0;
  private static final int INVALID_ARGUMENT = 1;
  private static final int TOO_LARGE = 2;
  private static final int OUT_OF_MEMORY = 3;
  private static final int BAD_BYTES = 5;
  private static final int CALLBACK = 6;

  private Errors() {}

  static void check(int code) {
    switch (code) {
      case OK -> { }
      case INVALID_ARGUMENT, TOO_LARGE, BAD_BYTES -> throw new IllegalArgumentException(Native.bk_last_error());
      case OUT_OF_MEMORY -> throw new OutOfMemoryError(Native.bk_last_error());
      case CALLBACK -> throw new CancellationException(Native.bk_last_error());
      default -> throw new IllegalStateException(Native.bk_last_error());
    }
  }
}

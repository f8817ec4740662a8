package org.bregkern;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CancellationException;

/** Where src/main/c/callbacks.c calls Java. */
final class Callbacks {
  private static final ThreadLocal<ProgressListener> LISTENER = new ThreadLocal<>();

  private Callbacks() {}

  /** Sets this thread's listener, or null for none, and returns the one before. */
  static ProgressListener replaceListener(ProgressListener listener) {
    ProgressListener previous = LISTENER.get();
    LISTENER.set(listener);
    return previous;
  }

  /** True cancels. */
  static boolean progress(long iterations, double objective, double gap, double violation) {
    ProgressListener listener = LISTENER.get();
    boolean goOn = listener == null || listener.onProgress(new Progress(iterations, objective, gap, violation));
    return !goOn || Thread.currentThread().isInterrupted();
  }

  static void kernel(KernelFunction function, ByteBuffer i, ByteBuffer j, ByteBuffer out) {
    i.order(ByteOrder.nativeOrder());
    j.order(ByteOrder.nativeOrder());
    out.order(ByteOrder.nativeOrder());
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
    for (int at = 0; at < out.capacity(); at += Double.BYTES) {
      out.putDouble(at, function.value((int) i.getLong(at), (int) j.getLong(at)));
    }
  }
}

package org.bregkern;

/** Runs on the solving thread after each iteration, and five times a second within a long one. */
@FunctionalInterface
public interface ProgressListener {
  /**
   * Returns true to go on, or false to cancel. It may read the solver, but not change it. An exception stops the solve
   * and reaches its caller.
   */
  boolean onProgress(Progress progress);
}

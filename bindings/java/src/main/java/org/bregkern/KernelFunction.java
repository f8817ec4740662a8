package org.bregkern;

/** Your own semidefinite kernel on numbered items, such as strings or graphs. */
@FunctionalInterface
public interface KernelFunction {
  /** The kernel value of two items. It runs on the caller's thread, and an exception reaches the caller. */
  double value(int i, int j);
}

package org.bregkern;

/**
 * An object that holds native memory. Close it to free that at once; otherwise the garbage collector will, in its own
 * time. Resources may be closed in any order and used from any thread. A call that changes one waits for the others.
 */
public abstract sealed class Resource implements AutoCloseable
    permits Clustering, Constraints, Correlation, Factor, Model, Solver, Unfolding {
  final Handle handle;

  Resource(Handle handle) {
    this.handle = handle;
  }

  /**
   * Frees the native memory, after any calls that are under way. Later calls throw {@link IllegalStateException}.
   * Closing again does nothing.
   */
  @Override
  public final void close() {
    handle.close();
  }
}

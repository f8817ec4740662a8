package org.bregkern.spark;

/** What the driver may hold, by an estimate that is made before anything is fetched. */
record DriverBudget(long limit, int width) {
  private static final int OBJECT_BYTES = 400;
  /** A row is held as Spark's bytes, as a vector and in the factor. */
  private static final int ROW_COPIES = 3;

  long mostConstraints() {
    return Math.min(limit / itemBytes(), Integer.MAX_VALUE - 1);
  }

  long mostRowsBeside(long constraints) {
    return (mostConstraints() - constraints) / ROW_COPIES;
  }

  void require(long constraints, long rows) {
    requireBytes(constraints + " constraints and their rows", itemBytes() * (constraints + ROW_COPIES * rows));
  }

  void requireClasses(long classes) {
    requireBytes(classes + " classes", OBJECT_BYTES * classes);
  }

  private long itemBytes() {
    return (long) Double.BYTES * width + OBJECT_BYTES;
  }

  private void requireBytes(String what, long bytes) {
    if (bytes > limit) {
      throw new IllegalArgumentException(what + " need at least " + bytes + " bytes on the driver, but maxDriverBytes"
          + " is " + limit + ": use fewer, or raise it along with the driver's memory");
    }
  }
}

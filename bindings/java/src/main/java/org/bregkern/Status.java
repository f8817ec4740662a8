package org.bregkern;

/** How a solve ended. Under every status the results describe a semidefinite kernel, with its true gap. */
public enum Status {
  // In the order of bk_status.

  /** New, changed, or stepped but not finished. */
  UNSOLVED,
  /** The gap and the violation, recomputed from the results, are within the tolerance. */
  OPTIMAL,
  /** No kernel meets the hard constraints: see {@link Solver#conflicts()}. */
  INFEASIBLE,
  /** A hard bound of 0 would cost a rank, which LogDet cannot lose. */
  NEEDS_LOWER_RANK,
  /** Solve again to go on. */
  ITERATION_LIMIT,
  /** Solve again to go on. */
  TIME_LIMIT,
  /** By a listener, an interrupt or {@link Solver#cancel()}. Solve again to go on. */
  CANCELLED,
  /** Rounding stops any further progress. */
  STALLED,
  /** Success on a problem that is not convex. */
  LOCAL_OPTIMUM;

  /** Whether this is {@link #OPTIMAL} or {@link #LOCAL_OPTIMUM}. */
  public boolean isSuccess() {
    return this == OPTIMAL || this == LOCAL_OPTIMUM;
  }
}

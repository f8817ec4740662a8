package org.bregkern;

/** How a learning problem is solved. */
public enum Method {
  // In the order of bk_method.

  /** Suits the method to the problem, and switches if it chose wrongly. */
  AUTO,
  /** Projections in the constraints' own order. */
  CYCLIC,
  /** Projections in a fresh random order in every sweep. */
  SHUFFLED,
  /** An interior-point method, for hard or heavily weighted constraints. */
  NEWTON
}

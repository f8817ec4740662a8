package org.bregkern;

/**
 * One constraint, as {@link Constraints#toList()} reads it back. Row numbers that its kind does not use are 0.
 *
 * @param kind what is bounded
 * @param i the first row
 * @param j the second row
 * @param k the third row
 * @param relation how the value stands to the bound
 * @param bound the bound
 * @param weight {@link Constraints#HARD}, or the weight of the penalty
 */
public record Constraint(Kind kind, int i, int j, int k, Relation relation, double bound, double weight) {
  /** What a constraint bounds. */
  public enum Kind {
    // In the order of bk_kind.

    /** The squared distance between points i and j. */
    DISTANCE,
    /** K(i, j). */
    ENTRY,
    /** The squared distance from i to j less that from i to k. */
    DIFFERENCE,
    /** The trace of K. */
    TRACE,
    /** tr(K A), for an A given as vectors or as a dense or sparse matrix. */
    MATRIX
  }
}

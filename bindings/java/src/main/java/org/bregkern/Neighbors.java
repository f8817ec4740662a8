package org.bregkern;

import java.util.Arrays;

/**
 * Exact nearest neighbours in a kernel, the nearest first and ties to the lower row. New points come as a factor, from
 * {@link Model#factor}. Null queries are the factor's own rows, each without itself.
 *
 * @param rows the neighbours of each query
 * @param distances their squared distances
 */
public record Neighbors(int[][] rows, double[][] distances) {
  /** The k nearest rows of {@code factor} to each query. */
  public static Neighbors find(Factor factor, Factor queries, int k, Options options) {
    if (k < 1 || k > factor.rows()) {
      throw new IllegalArgumentException("k is " + k + ", but it must be from 1 to " + factor.rows());
    }
    int[][] rows = new int[queryCount(factor, queries)][];
    int count = Arguments.arrayLength((long) rows.length * k);
    double[] distances = new double[count];
    int[] found = Call.forInts(count, (call, out) -> Native.bk_neighbors(
        call.read(factor), call.readOrNone(queries), k, call.watched(options), count, out, distances));
    Arrays.setAll(rows, query -> Arrays.copyOfRange(found, query * k, query * k + k));
    return new Neighbors(rows, Matrix.of(distances, rows.length, k).toArray());
  }

  /**
   * The commonest label among each query's k nearest labelled rows; a tie goes to the label seen nearest. A negative
   * label is none.
   */
  public static int[] classify(Factor factor, int[] labels, Factor queries, int k, Options options) {
    Arguments.requireLength("labels", labels.length, factor.rows());
    return Call.forInts(queryCount(factor, queries), (call, out) -> Native.bk_classify(
        call.read(factor), labels.length, labels, call.readOrNone(queries), k, call.watched(options), out.length, out));
  }

  private static int queryCount(Factor factor, Factor queries) {
    return (queries == null ? factor : queries).rows();
  }
}

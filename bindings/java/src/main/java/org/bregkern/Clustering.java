package org.bregkern;

import java.util.function.BiConsumer;

/** Clusters from kernel k-means. If a run is cancelled or its time runs out, they are the best so far. */
public final class Clustering extends Resource {
  private static final int USUAL_RESTARTS = 10;

  private final int rows;

  private Clustering(int rows, BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_clustering_free, maker));
    this.rows = rows;
  }

  /** The best of 10 runs, with the default options. */
  public static Clustering kmeans(Factor factor, int clusters) {
    return kmeans(factor, clusters, USUAL_RESTARTS, Options.DEFAULTS);
  }

  /** The best of {@code restarts} runs from k-means++ starts. */
  public static Clustering kmeans(Factor factor, int clusters, int restarts, Options options) {
    return new Clustering(factor.rows(),
        (call, out) -> Native.bk_kmeans(call.read(factor), clusters, restarts, call.watched(options), out));
  }

  /** One run from these centres, a row for each, in the factor's coordinates. */
  public static Clustering kmeans(Factor factor, Matrix centers, Options options) {
    return new Clustering(factor.rows(),
        (call, out) -> Native.bk_kmeans_from_centers(call.read(factor), centers.offHeap(), call.watched(options), out));
  }

  /**
   * Normalised mutual information: 1 for equal partitions, 0 for independent ones. Rows with a negative label on
   * either side are left out.
   */
  public static double nmi(int[] first, int[] second) {
    Arguments.requireLength("second", second.length, first.length);
    return Call.forDouble((call, out) -> Native.bk_nmi(first.length, first, second, out));
  }

  /** Each row's cluster, from 0. */
  public int[] labels() {
    return Call.forInts(rows, (call, out) -> Native.bk_clustering_labels(call.read(this), rows, out));
  }

  /** The centres, a row for each cluster. */
  public Factor centers() {
    return new Factor((call, out) -> Native.bk_clustering_centers(call.read(this), out));
  }

  /** The nearest centre to each row of {@code points}, which {@link Model#factor} makes of new points. */
  public int[] assign(Factor points, Options options) {
    return Call.forInts(points.rows(), (call, out) ->
        Native.bk_clustering_assign(call.read(this), call.read(points), call.watched(options), out.length, out));
  }

  /** The sum of squared distances from rows to their centres. */
  public double inertia() {
    return Call.forDouble((call, out) -> Native.bk_clustering_inertia(call.read(this), out));
  }
}

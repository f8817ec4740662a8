package org.bregkern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * An ordered set of linear constraints on a kernel. A finite weight makes a constraint soft, with a penalty of that
 * weight. Row numbers are checked against the factor when a {@link Solver} gets them. Each {@code add} method returns
 * this set.
 */
public final class Constraints extends Resource {
  /** The weight of a constraint that must be met. */
  public static final double HARD = Double.POSITIVE_INFINITY;

  /** An empty set. */
  public Constraints() {
    this((call, out) -> Native.bk_constraints_create(out));
  }

  Constraints(BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_constraints_free, maker));
  }

  /** How many pairs {@link #addLabels} asks for by default. */
  public static int defaultPairCount(long classes, int columns) {
    return Call.forCount((call, out) -> Native.bk_default_pair_count(classes, columns, out));
  }

  /** Reads what {@link #toBytes()} wrote, or its counterpart in any other language. */
  public static Constraints fromBytes(byte[] bytes) {
    return new Constraints((call, out) -> Native.bk_constraints_load(bytes.length, bytes, out));
  }

  /** The set in the format that every bregkern binding reads. */
  public byte[] toBytes() {
    return Storage.save(this, Native::bk_constraints_save);
  }

  /** How many constraints there are. */
  public int size() {
    return Call.forCount((call, out) -> Native.bk_constraints_count(call.read(this), out));
  }

  /** Appends another set, in its order. */
  public Constraints addAll(Constraints more) {
    // Through a third set, so that two threads that add two sets to each other cannot deadlock.
    try (Constraints copy = new Constraints()) {
      copy.add((call, set) -> Native.bk_constraints_append(set, call.read(more)));
      return add((call, set) -> Native.bk_constraints_append(set, call.read(copy)));
    }
  }

  /** A hard bound on the squared distance between two points. */
  public Constraints addDistance(int i, int j, Relation relation, double bound) {
    return addDistances(new int[] {i}, new int[] {j}, new Relation[] {relation}, new double[] {bound}, null);
  }

  /** A hard bound on the entry K(i, j). */
  public Constraints addEntry(int i, int j, Relation relation, double bound) {
    return addEntries(new int[] {i}, new int[] {j}, new Relation[] {relation}, new double[] {bound}, null);
  }

  /** Bounds the squared distance between points i[p] and j[p]. Null weights make them all hard. */
  public Constraints addDistances(int[] i, int[] j, Relation[] relations, double[] bounds, double[] weights) {
    int count = Arguments.pairCount(i, j);
    int[] codes = checkedRelations(count, relations, bounds, weights);
    return add((call, set) -> Native.bk_constraints_add_distances(set, count, i, j, codes, bounds, weights));
  }

  /** Bounds the entries K(i[p], j[p]). Null weights make them all hard. */
  public Constraints addEntries(int[] i, int[] j, Relation[] relations, double[] bounds, double[] weights) {
    int count = Arguments.pairCount(i, j);
    int[] codes = checkedRelations(count, relations, bounds, weights);
    return add((call, set) -> Native.bk_constraints_add_entries(set, count, i, j, codes, bounds, weights));
  }

  /** Bounds the squared distance from i[p] to j[p] less that from i[p] to k[p]. Null weights make them all hard. */
  public Constraints addDifferences(
      int[] i, int[] j, int[] k, Relation[] relations, double[] bounds, double[] weights) {
    int count = Arguments.pairCount(i, j);
    Arguments.requireLength("k", k.length, count);
    int[] codes = checkedRelations(count, relations, bounds, weights);
    return add((call, set) -> Native.bk_constraints_add_differences(set, count, i, j, k, codes, bounds, weights));
  }

  /** Bounds the trace of K. */
  public Constraints addTrace(Relation relation, double bound, double weight) {
    return add((call, set) -> Native.bk_constraints_add_trace(set, relation.code(), bound, weight));
  }

  /**
   * Bounds the sum of scales[c] z' K z over the columns z of a matrix that has a row for each point. Null scales are
   * all 1, so that one column gives z' K z.
   */
  public Constraints addVectors(Matrix vectors, double[] scales, Relation relation, double bound, double weight) {
    Arguments.requireLengthOrNull("scales", scales, vectors.columns());
    return add((call, set) -> Native.bk_constraints_add_vectors(set, vectors, scales, relation.code(), bound, weight));
  }

  /** Bounds tr(K A) for a symmetric n x n matrix A. */
  public Constraints addMatrix(Matrix matrix, Relation relation, double bound, double weight) {
    return add(
        (call, set) -> Native.bk_constraints_add_matrix(set, Matrix.input(matrix), relation.code(), bound, weight));
  }

  /** Bounds the sum of values[p] K(i[p], j[p]). That is tr(K A) if the entries list both triangles of a sparse A. */
  public Constraints addSparse(int[] i, int[] j, double[] values, Relation relation, double bound, double weight) {
    int count = Arguments.pairCount(i, j);
    Arguments.requireLength("values", values.length, count);
    return add((call, set) ->
        Native.bk_constraints_add_sparse(set, count, i, j, values, relation.code(), bound, weight));
  }

  /**
   * Says that point i[p] is nearer to j[p] than to k[p], by a margin in squared distance. Null margins are the median
   * of the factor's squared distances. The weight is relative, and 1 is the usual one.
   */
  public Constraints addTriplets(Factor factor, int[] i, int[] j, int[] k, double[] margins, double weight) {
    int count = Arguments.pairCount(i, j);
    Arguments.requireLength("k", k.length, count);
    Arguments.requireLengthOrNull("margins", margins, count);
    return add((call, set) ->
        Native.bk_constraints_add_triplets(set, call.read(factor), count, i, j, k, margins, weight));
  }

  /**
   * Says whether points i[p] and j[p] are similar. Similar pairs should come within the 5th percentile of the factor's
   * squared distances, the others beyond the 95th. The weight is relative, and 1 is the usual one.
   */
  public Constraints addPairs(Factor factor, int[] i, int[] j, boolean[] similar, double weight) {
    int count = Arguments.pairCount(i, j);
    int[] flags = Arguments.flags("similar", similar, count);
    return add((call, set) -> Native.bk_constraints_add_pairs(set, call.read(factor), count, i, j, flags, weight));
  }

  /**
   * Draws different pairs of labelled rows, half of them of one class, and adds them as {@link #addPairs} does. There
   * is a label for each row, negative where the class is unknown. 0 pairs asks for {@link #defaultPairCount}. Fewer
   * are added if fewer exist.
   */
  public Constraints addLabels(Factor factor, int[] labels, int pairs, double weight, Options options) {
    Arguments.requireLength("labels", labels.length, factor.rows());
    return add((call, set) -> Native.bk_constraints_add_labels(
        set, call.read(factor), labels.length, labels, pairs, weight, call.quiet(options)));
  }

  /** A copy of the constraints, in order. */
  public List<Constraint> toList() {
    return Call.fill(new ArrayList<>(), (call, list) -> {
      long set = call.read(this);
      int count = size();
      int[] kinds = new int[count];
      long[][] rows = new long[3][count];
      int[] relations = new int[count];
      double[] bounds = new double[count];
      double[] weights = new double[count];
      Native.bk_constraints_read(set, count, kinds, rows[0], rows[1], rows[2], relations, bounds, weights);
      for (int at = 0; at < count; at++) {
        list.add(new Constraint(Constraint.Kind.values()[kinds[at]], (int) rows[0][at], (int) rows[1][at],
            (int) rows[2][at], Relation.of(relations[at]), bounds[at], weights[at]));
      }
    });
  }

  private Constraints add(BiConsumer<Call, Long> change) {
    Call.run(call -> change.accept(call, call.write(this)));
    return this;
  }

  private static int[] checkedRelations(int count, Relation[] relations, double[] bounds, double[] weights) {
    Arguments.requireLength("bounds", bounds.length, count);
    Arguments.requireLengthOrNull("weights", weights, count);
    return Arguments.codes(relations, count);
  }
}

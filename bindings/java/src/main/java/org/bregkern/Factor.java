package org.bregkern;

import java.util.function.BiConsumer;

/**
 * A kernel matrix K = G G', held as its n x r factor G, with a row for each point. A factor never changes.
 *
 * <p>{@link Kernels} makes factors of other kernels. {@link Clustering}, {@link Neighbors} and {@link Unfolding} work
 * on any of them.
 */
public final class Factor extends Resource {
  Factor(BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_factor_free, maker));
  }

  /** G is a copy of the rows. */
  public static Factor of(double[][] rows) {
    return of(Matrix.of(rows));
  }

  /** G is a copy of the matrix. */
  public static Factor of(Matrix data) {
    return new Factor((call, out) -> Native.bk_factor_create(Matrix.input(data), out));
  }

  /**
   * G is the matrix itself, which must be a view of a direct buffer. This factor, and any {@link Solver} or
   * {@link Correlation} on it, keep the buffer from the garbage collector. Do not change or unmap it meanwhile.
   */
  public static Factor borrow(Matrix data) {
    return new Factor((call, out) -> {
      call.borrow(data.directBuffer());
      Native.bk_factor_borrow(data, out);
    });
  }

  /**
   * G is the data with each column centred and scaled to variance 1; a constant column becomes 0. Models learned from
   * this factor do the same to new points.
   */
  public static Factor standardize(Matrix data, Options options) {
    return new Factor((call, out) -> Native.bk_factor_standardize(Matrix.input(data), call.quiet(options), out));
  }

  /** K = I, for learning from constraints alone. */
  public static Factor identity(int size) {
    return new Factor((call, out) -> Native.bk_factor_identity(size, out));
  }

  /** Reads what {@link #toBytes()} wrote, or its counterpart in any other language. */
  public static Factor fromBytes(byte[] bytes) {
    return new Factor((call, out) -> Native.bk_factor_load(bytes.length, bytes, out));
  }

  /** The factor in the format that every bregkern binding reads. */
  public byte[] toBytes() {
    return Storage.save(this, Native::bk_factor_save);
  }

  /** How many points there are. */
  public int rows() {
    return Call.forCount((call, out) -> Native.bk_factor_rows(call.read(this), out));
  }

  /** How many columns G has. */
  public int columns() {
    return Call.forCount((call, out) -> Native.bk_factor_columns(call.read(this), out));
  }

  /** The rank of K, which is less than the number of columns when some are dependent. */
  public int rank(Options options) {
    return Call.forCount((call, out) -> Native.bk_factor_rank(call.read(this), call.quiet(options), out));
  }

  /** A copy of G. */
  public double[][] toArray() {
    return copyTo(Matrix.zeros(rows(), columns())).toArray();
  }

  /** Copies G into {@code out}, which it returns. */
  public Matrix copyTo(Matrix out) {
    Call.run(call -> Native.bk_factor_read(call.read(this), Matrix.output(out)));
    return out;
  }

  /** K(i[p], j[p]) for each p. */
  public double[] entries(int[] i, int[] j, Options options) {
    return Call.fill(new double[Arguments.pairCount(i, j)],
        (call, out) -> Native.bk_factor_entries(call.read(this), i.length, i, j, call.quiet(options), out));
  }

  /** The squared distance between points i[p] and j[p] for each p. */
  public double[] distances(int[] i, int[] j, Options options) {
    return Call.fill(new double[Arguments.pairCount(i, j)],
        (call, out) -> Native.bk_factor_distances(call.read(this), i.length, i, j, call.quiet(options), out));
  }

  /** The steps that made this factor from raw points. */
  public Model model() {
    return new Model((call, out) -> Native.bk_factor_model(call.read(this), out));
  }

  /** The rows that pivoted Cholesky chose, for such a factor or one learned from it. Others have none. */
  public int[] landmarks() {
    int count = Call.forCount((call, out) -> Native.bk_factor_landmark_count(call.read(this), out));
    return Call.forInts(count, (call, out) -> Native.bk_factor_landmarks(call.read(this), count, out));
  }
}

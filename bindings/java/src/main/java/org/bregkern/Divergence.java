package org.bregkern;

/** The Bregman divergences, which measure how far a kernel X is from a kernel Y. */
public enum Divergence {
  // In the order of bk_divergence.

  /** tr(X Y^-1) - log det(X Y^-1) - rank, which is finite when the ranges are equal. */
  LOGDET,
  /** tr(X log X - X log Y - X + Y), which is finite when the range of X lies in that of Y. */
  VON_NEUMANN,
  /** Half the squared Frobenius norm of X - Y. */
  FROBENIUS;

  /** Summed over the elements: Itakura-Saito, relative entropy, or half the squared Euclidean distance. */
  public double between(double[] x, double[] y) {
    Arguments.requireLength("y", y.length, x.length);
    return Call.forDouble((call, out) -> Native.bk_vector_divergence(ordinal(), x.length, x, y, out));
  }

  /** Of two symmetric matrices, which must be semidefinite except under {@link #FROBENIUS}. */
  public double between(Matrix x, Matrix y) {
    return Call.forDouble((call, out) -> Native.bk_matrix_divergence(ordinal(), x.offHeap(), y.offHeap(), out));
  }

  /** Of the kernels of two factors with equally many rows, in O(n r^2). */
  public double between(Factor x, Factor y, Options options) {
    return Call.forDouble(
        (call, out) -> Native.bk_factor_divergence(ordinal(), call.read(x), call.read(y), call.quiet(options), out));
  }
}

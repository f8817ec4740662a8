package org.bregkern;

import java.util.List;
import java.util.Objects;

/**
 * Low-rank factors of kernels. {@code rank} is the most columns wanted. Fewer are made once the trace left out is at
 * most {@code tolerance} times the whole; 0 stops only at rounding. {@link Factor#model()} maps new points into any
 * of them.
 */
public final class Kernels {
  private Kernels() {}

  /**
   * The best factor of a semidefinite n x n matrix. A rank of 0 is no limit. To its model a new point is its n kernel
   * values with the training points.
   */
  public static Factor fromMatrix(Matrix kernel, int rank, double tolerance, Options options) {
    return new Factor(
        (call, out) -> Native.bk_factor_from_matrix(kernel.offHeap(), rank, tolerance, call.watched(options), out));
  }

  /** The kernel x'y on the rows of {@code points}, by randomly pivoted Cholesky. */
  public static Factor linear(Factor points, int rank, double tolerance, Options options) {
    return new Factor(
        (call, out) -> Native.bk_factor_linear(call.read(points), rank, tolerance, call.watched(options), out));
  }

  /** The kernel exp(-gamma |x - y|^2). A gamma of 0 asks for {@link #defaultGamma}. */
  public static Factor rbf(Factor points, double gamma, int rank, double tolerance, Options options) {
    return new Factor(
        (call, out) -> Native.bk_factor_rbf(call.read(points), gamma, rank, tolerance, call.watched(options), out));
  }

  /** One over the median of a sample of the nonzero squared distances between rows. */
  public static double defaultGamma(Factor points) {
    return Call.forDouble((call, out) -> Native.bk_factor_default_gamma(call.read(points), out));
  }

  /** The kernel (x'y + offset)^degree. The offset cannot be negative. */
  public static Factor polynomial(
      Factor points, int degree, double offset, int rank, double tolerance, Options options) {
    return new Factor((call, out) ->
        Native.bk_factor_polynomial(call.read(points), degree, offset, rank, tolerance, call.watched(options), out));
  }

  /**
   * Your own kernel on {@code size} items, from about size * rank of its values. To its model a new item is its kernel
   * values with the {@link Factor#landmarks()}, in their order. An interrupt ends the call with
   * {@link java.util.concurrent.CancellationException}.
   */
  public static Factor fromFunction(int size, KernelFunction kernel, int rank, double tolerance, Options options) {
    Objects.requireNonNull(kernel, "kernel is null");
    return new Factor(
        (call, out) -> Native.bk_factor_from_function(size, kernel, rank, tolerance, call.watched(options), out));
  }

  /**
   * The weighted sum of kernels on the same points. Null weights are all 1. To its model a new point is each source's
   * own input, side by side in this order.
   */
  public static Factor combine(List<Factor> factors, double[] weights, Options options) {
    return new Factor((call, out) -> {
      long[] sources = factors.stream().mapToLong(call::read).toArray();
      Arguments.requireLengthOrNull("weights", weights, sources.length);
      Native.bk_factor_combine(sources.length, sources, weights, call.quiet(options), out);
    });
  }

  /** Kernel principal components: the centred kernel's best factor of {@code count} columns. */
  public static Components components(Factor factor, int count, Options options) {
    if (count < 1 || count > factor.columns()) {
      throw new IllegalArgumentException("count is " + count + ", but it must be from 1 to " + factor.columns());
    }
    double[] eigenvalues = new double[count];
    double[] trace = new double[1];
    Factor scores = new Factor((call, out) ->
        Native.bk_factor_components(call.read(factor), count, call.quiet(options), eigenvalues, trace, out));
    return new Components(scores, eigenvalues, trace[0]);
  }

  /**
   * Principal components, the most important first.
   *
   * @param factor a column for each component
   * @param eigenvalues one for each component
   * @param trace that of the whole centred kernel
   */
  public record Components(Factor factor, double[] eigenvalues, double trace) implements AutoCloseable {
    /** Closes the factor. */
    @Override
    public void close() {
      factor.close();
    }
  }
}

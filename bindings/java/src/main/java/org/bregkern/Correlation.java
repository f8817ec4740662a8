package org.bregkern;

import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;

/**
 * The search for the nearest correlation matrix: the nearest semidefinite matrix with a unit diagonal. Refine the
 * problem with the setters, which return it, then solve and read the results.
 */
public final class Correlation extends Resource {
  private final int size;

  private Correlation(int size, BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_correlation_free, maker));
    this.size = size;
  }

  /**
   * The plain job in one call. NaN marks a missing entry.
   *
   * @throws CancellationException if the thread is interrupted
   * @throws IllegalStateException if the solve ends in any other way without success
   */
  public static double[][] nearest(double[][] matrix) {
    try (Correlation problem = of(Matrix.of(matrix))) {
      Status status = problem.solve(Options.DEFAULTS);
      if (!status.isSuccess()) {
        String summary = problem.summary();
        throw status == Status.CANCELLED ? new CancellationException(summary) : new IllegalStateException(summary);
      }
      return problem.toArray();
    }
  }

  /**
   * The problem for a symmetric matrix, in which NaN marks a missing entry. {@link Divergence#LOGDET} and
   * {@link Divergence#VON_NEUMANN} need it complete and semidefinite, and keep to its range.
   */
  public static Correlation of(Matrix matrix) {
    return new Correlation(matrix.rows(), (call, out) -> Native.bk_correlation_create(matrix, out));
  }

  /**
   * The problem for G G', with a factor as the result and no n x n array. Without a limit on the rank it keeps to the
   * range of G, where there may be no answer. Of the setters, only variable weights, the rank and covariance apply.
   */
  public static Correlation of(Factor factor) {
    return new Correlation(factor.rows(), (call, out) -> Native.bk_correlation_from_factor(call.share(factor), out));
  }

  /** The squared change in entry (i, j) counts weights[i] * weights[j] times. They must be positive. */
  public Correlation setVariableWeights(double[] weights) {
    return set(problem -> Native.bk_correlation_set_variable_weights(problem, weights.length, weights));
  }

  /** The squared change in each entry counts as often as this symmetric matrix says. 0 leaves the entry free. */
  public Correlation setEntryWeights(Matrix weights) {
    return set(problem -> Native.bk_correlation_set_entry_weights(problem, Matrix.input(weights)));
  }

  /** Off-diagonal entries keep their value wherever this symmetric matrix is not 0. */
  public Correlation setFixed(Matrix pattern) {
    return set(problem -> Native.bk_correlation_set_fixed(problem, Matrix.input(pattern)));
  }

  /** A symmetric matrix of lower bounds on the off-diagonal entries. NaN or an infinity is no bound. */
  public Correlation setLowerBounds(Matrix bounds) {
    return set(problem -> Native.bk_correlation_set_lower_bounds(problem, Matrix.input(bounds)));
  }

  /** A symmetric matrix of upper bounds on the off-diagonal entries. NaN or an infinity is no bound. */
  public Correlation setUpperBounds(Matrix bounds) {
    return set(problem -> Native.bk_correlation_set_upper_bounds(problem, Matrix.input(bounds)));
  }

  /** A floor on the eigenvalues, from 0 up to but not 1. The default, 1e-8, makes Cholesky succeed. */
  public Correlation setMinEigenvalue(double floor) {
    return set(problem -> Native.bk_correlation_set_min_eigenvalue(problem, floor));
  }

  /** A limit on the rank, or 0 for none. The problem is then not convex: success is {@link Status#LOCAL_OPTIMUM}. */
  public Correlation setRank(int rank) {
    return set(problem -> Native.bk_correlation_set_rank(problem, rank));
  }

  /** True says that the input is a covariance matrix: its correlations are repaired and its variances kept. */
  public Correlation setCovariance(boolean covariance) {
    return set(problem -> Native.bk_correlation_set_covariance(problem, covariance ? 1 : 0));
  }

  /**
   * Solves from the start. Under every status the result is exactly symmetric, has exactly the diagonal asked for and
   * respects the floor. The default divergence is {@link Divergence#FROBENIUS}.
   */
  public Status solve(Options options) {
    return Call.forStatus((call, out) -> Native.bk_correlation_solve(call.write(this), call.watched(options), out));
  }

  /** How the last solve ended. */
  public Status status() {
    return Call.forStatus((call, out) -> Native.bk_correlation_status(call.read(this), out));
  }

  /** The outcome in a sentence. */
  public String summary() {
    return Call.forText((call, out) -> Native.bk_correlation_summary(call.read(this), out));
  }

  /** A copy of the result. */
  public double[][] toArray() {
    return copyTo(Matrix.zeros(size, size)).toArray();
  }

  /** Copies the result into {@code out}, which it returns. */
  public Matrix copyTo(Matrix out) {
    Call.run(call -> Native.bk_correlation_read(call.read(this), Matrix.output(out)));
    return out;
  }

  /** The result as a factor, when the input was one or the rank was limited. */
  public Factor factor() {
    return new Factor((call, out) -> Native.bk_correlation_factor(call.read(this), out));
  }

  /** The Frobenius norm of the change, without weights, over the entries that were not missing. */
  public double distance() {
    return Call.forDouble((call, out) -> Native.bk_correlation_distance(call.read(this), out));
  }

  /** The largest change in one entry. For a factor this takes O(n^2 r) time. */
  public double largestChange() {
    return Call.forDouble((call, out) -> Native.bk_correlation_largest_change(call.read(this), out));
  }

  /** The relative duality gap; with a limit on the rank, the relative size of the gradient. */
  public double gap() {
    return Call.forDouble((call, out) -> Native.bk_correlation_gap(call.read(this), out));
  }

  /** How many iterations the last solve took. */
  public long iterations() {
    return Call.forLong((call, out) -> Native.bk_correlation_iterations(call.read(this), out));
  }

  /** How many pairs of variables had a missing entry. */
  public long missingCount() {
    return Call.forLong((call, out) -> Native.bk_correlation_missing_count(call.read(this), out));
  }

  private Correlation set(LongConsumer change) {
    Call.run(call -> change.accept(call.write(this)));
    return this;
  }
}

namespace BregKern;

/// <summary>
/// A nearest correlation problem with weights, fixed entries, bounds or a limit on the rank. Set it up, solve it, and
/// read the results of the last solve. Calls from other threads wait for a running solve.
/// </summary>
public sealed class CorrelationProblem : IDisposable
{
    private readonly CorrelationHandle handle;
    private readonly int size;

    /// <summary>
    /// For a symmetric matrix, in which NaN marks a missing entry. LogDet and VonNeumann need it complete and
    /// semidefinite, and keep to its range.
    /// </summary>
    public CorrelationProblem(MatrixView matrix)
    {
        bk_correlation_create(matrix, out handle);
        size = matrix.Rows;
        handle.Holds(2L * size * size);
    }

    /// <summary>
    /// For G G', with no n x n array. Without a limit on the rank it keeps to the range of G, where there may be no
    /// answer. Only variable weights, the rank and covariance can be set.
    /// </summary>
    public CorrelationProblem(Factor factor)
    {
        bk_correlation_from_factor(NotNull(factor).Handle, out handle);
        handle.BorrowFrom(factor.Handle);
        size = factor.Rows;
        handle.Holds(2L * size * factor.Columns);
    }

    /// <summary>How the last solve ended.</summary>
    public SolveStatus Status => Results.Value<CorrelationHandle, SolveStatus>(handle, bk_correlation_status);

    /// <summary>The outcome in a sentence.</summary>
    public string Summary => handle.Text(bk_correlation_summary);

    /// <summary>The Frobenius norm of the change, without weights, over the entries that were not missing.</summary>
    public double Distance => handle.Number(bk_correlation_distance);

    /// <summary>The relative duality gap; with a limit on the rank, the relative size of the gradient.</summary>
    public double Gap => handle.Number(bk_correlation_gap);

    /// <summary>How many iterations the last solve took.</summary>
    public long Iterations => Results.Value<CorrelationHandle, long>(handle, bk_correlation_iterations);

    /// <summary>How many pairs of variables had a missing entry.</summary>
    public int MissingCount => handle.Count(bk_correlation_missing_count);

    /// <summary>
    /// The squared change in entry (i, j) counts weights[i] * weights[j] times. They must be positive.
    /// </summary>
    public void SetVariableWeights(ReadOnlySpan<double> weights) =>
        bk_correlation_set_variable_weights(handle, weights.Length, weights);

    /// <summary>The squared change in each entry counts as often as this symmetric matrix says. 0 frees it.</summary>
    public void SetEntryWeights(MatrixView weights) => bk_correlation_set_entry_weights(handle, weights);

    /// <summary>Off-diagonal entries keep their value wherever this symmetric matrix is not 0.</summary>
    public void SetFixed(MatrixView pattern) => bk_correlation_set_fixed(handle, pattern);

    /// <summary>Off-diagonal entries keep their value wherever this symmetric matrix is true.</summary>
    public void SetFixed(bool[,] pattern)
    {
        ReadOnlySpan<byte> flags = MemoryMarshal.AsBytes(MatrixView.Flat(pattern));
        SetFixed(MatrixView.RowMajor(Widening.Copy<byte, double>(flags), pattern.GetLength(0), pattern.GetLength(1)));
    }

    /// <summary>
    /// A symmetric matrix of lower bounds on the off-diagonal entries. NaN or an infinity is no bound.
    /// </summary>
    public void SetLowerBounds(MatrixView bounds) => bk_correlation_set_lower_bounds(handle, bounds);

    /// <summary>
    /// A symmetric matrix of upper bounds on the off-diagonal entries. NaN or an infinity is no bound.
    /// </summary>
    public void SetUpperBounds(MatrixView bounds) => bk_correlation_set_upper_bounds(handle, bounds);

    /// <summary>A floor on the result's eigenvalues, in [0, 1). The default, 1e-8, makes Cholesky succeed.</summary>
    public void SetMinEigenvalue(double floor) => bk_correlation_set_min_eigenvalue(handle, floor);

    /// <summary>A limit on the rank, or 0 for none. Success is then <see cref="SolveStatus.LocalOptimum"/>.</summary>
    public void SetRank(int rank) => bk_correlation_set_rank(handle, rank);

    /// <summary>
    /// Says that the input is a covariance matrix: its correlations are repaired and its variances kept.
    /// </summary>
    public void SetCovariance(bool covariance) => bk_correlation_set_covariance(handle, covariance ? 1 : 0);

    /// <summary>
    /// Solves from the start. Under every status the result is exactly symmetric, has exactly the diagonal asked for
    /// and respects the floor.
    /// </summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public SolveStatus Solve(
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        bk_correlation_solve(handle, options, out SolveStatus status);
        callbacks.ThrowIfFailed();
        return status;
    }

    /// <summary>The result as an n x n matrix.</summary>
    public double[,] GetMatrix() => handle.Matrix(bk_correlation_read, size, size);

    /// <summary>The result as a factor, when the input was one or the rank was limited.</summary>
    public Factor GetFactor()
    {
        bk_correlation_factor(handle, out FactorHandle result);
        return new(result);
    }

    /// <summary>The largest change in one entry. For a factor this takes O(n² r) time.</summary>
    public double GetLargestChange() => handle.Number(bk_correlation_largest_change);

    /// <summary>Frees the problem, once any running solve has ended.</summary>
    public void Dispose() => handle.Dispose();
}

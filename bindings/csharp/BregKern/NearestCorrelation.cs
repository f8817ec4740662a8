namespace BregKern;

/// <summary>
/// The nearest semidefinite matrix with a unit diagonal. <see cref="CorrelationProblem"/> offers more.
/// </summary>
/// <param name="Matrix">Exactly symmetric, with a diagonal of exactly 1, under every status.</param>
/// <param name="Status">How the solve ended.</param>
/// <param name="Distance">The Frobenius norm of the change.</param>
public sealed record NearestCorrelation(double[,] Matrix, SolveStatus Status, double Distance)
{
    /// <summary>Repairs a symmetric matrix, in which NaN marks a missing entry.</summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public static NearestCorrelation Of(
        MatrixView matrix,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        var result = new double[matrix.Rows, matrix.Columns];
        bk_nearest_correlation(matrix, options, result, out SolveStatus status, out double distance);
        callbacks.ThrowIfFailed();
        return new(result, status, distance);
    }
}

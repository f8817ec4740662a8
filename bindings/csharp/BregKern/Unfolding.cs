namespace BregKern;

/// <summary>
/// A curved sheet of points laid flat, by the kernel of greatest variance that keeps neighbours' distances.
/// </summary>
/// <param name="Embedding">A row of coordinates for each point. Equal points get equal rows.</param>
/// <param name="Eigenvalues">The learned kernel's, the largest first. A gap shows the true dimension.</param>
/// <param name="Status">How the solve ended.</param>
/// <param name="Pieces">How many pieces the neighbour graph had. They were joined by the shortest links.</param>
/// <param name="Distortion">The median relative change in the distances between neighbours.</param>
public sealed record Unfolding(
    double[,] Embedding, double[] Eigenvalues, SolveStatus Status, int Pieces, double Distortion)
{
    /// <summary>Unfolds the rows of a factor. The options' divergence is not used.</summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public static Unfolding Of(
        Factor points,
        int neighbors = 8,
        int dimension = 2,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        bk_unfold(NotNull(points).Handle, neighbors, dimension, options, out UnfoldingHandle handle);
        using (handle)
        {
            callbacks.ThrowIfFailed();
            bk_unfolding_status(handle, out SolveStatus status);
            bk_unfolding_embedding(handle, out FactorHandle coordinates);
            using var embedding = new Factor(coordinates);
            return new(
                embedding.ToArray(),
                handle.Numbers(bk_unfolding_eigenvalues, handle.Count(bk_unfolding_eigenvalue_count)),
                status,
                handle.Count(bk_unfolding_pieces),
                handle.Number(bk_unfolding_distortion));
        }
    }
}

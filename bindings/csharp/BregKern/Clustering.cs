namespace BregKern;

/// <summary>
/// The clusters that kernel k-means found. They never change, and any number of threads may share them.
/// </summary>
public sealed class Clustering : IDisposable
{
    private readonly ClusteringHandle handle;
    private readonly int rows;

    private Clustering(ClusteringHandle handle, int rows)
    {
        this.handle = handle;
        this.rows = rows;
        handle.Holds(rows);
    }

    /// <summary>The sum of squared distances from rows to their centres.</summary>
    public double Inertia => handle.Number(bk_clustering_inertia);

    /// <summary>The best of several runs from k-means++ starts, or the best so far if time runs out.</summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public static Clustering KMeans(
        Factor factor,
        int clusters,
        int restarts = 10,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        bk_kmeans(NotNull(factor).Handle, clusters, restarts, options, out ClusteringHandle result);
        callbacks.ThrowIfFailed(result);
        return new(result, factor.Rows);
    }

    /// <summary>One run from these centres, a row for each, in the factor's coordinates.</summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public static Clustering KMeans(
        Factor factor,
        MatrixView centers,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        bk_kmeans_from_centers(NotNull(factor).Handle, centers, options, out ClusteringHandle result);
        callbacks.ThrowIfFailed(result);
        return new(result, factor.Rows);
    }

    /// <summary>
    /// 2 I / (H1 + H2): 1 for equal partitions and 0 for independent ones. Rows with a negative label are left out.
    /// </summary>
    public static double NormalizedMutualInformation(Indices first, Indices second)
    {
        bk_nmi(first.Length, first.Values, Sized(second, first.Length), out double result);
        return result;
    }

    /// <summary>Each row's cluster, from 0.</summary>
    public long[] GetLabels() => handle.Integers(bk_clustering_labels, rows);

    /// <summary>The centres, a row for each cluster.</summary>
    public double[,] GetCenters()
    {
        bk_clustering_centers(handle, out FactorHandle result);
        using var centers = new Factor(result);
        return centers.ToArray();
    }

    /// <summary>
    /// The nearest centre to each of the points, which <see cref="Model.ToFactor"/> makes of new ones.
    /// </summary>
    public long[] Assign(
        Factor points, KernelOptions? options = null, CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        long[] result = Results.Room<long>(NotNull(points).Rows);
        bk_clustering_assign(handle, points.Handle, options, result.Length, result);
        return result;
    }

    /// <summary>Frees the clusters.</summary>
    public void Dispose() => handle.Dispose();
}

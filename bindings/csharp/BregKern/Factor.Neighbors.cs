namespace BregKern;

// Nearest neighbours and pair scores. New points come as a factor, from Model.ToFactor.
public sealed partial class Factor
{
    /// <summary>
    /// For each query, its k nearest rows of this factor, nearest first and ties to the lower row. The search is exact.
    /// Without queries, each row is one, and is not its own neighbour.
    /// </summary>
    /// <returns>Two arrays with a row for each query and k columns.</returns>
    public (long[,] Rows, double[,] SquaredDistances) Neighbors(
        int k, Factor? queries = null, KernelOptions? options = null, CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        ArgumentOutOfRangeException.ThrowIfNegative(k);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(k, Rows);
        var rows = new long[(queries ?? this).Rows, k];
        var distances = new double[rows.GetLength(0), k];
        bk_neighbors(
            Handle, HandleOf(queries), k, options, rows.Length, MatrixView.Flat(rows), MatrixView.Flat(distances));
        return (rows, distances);
    }

    /// <summary>
    /// The commonest label among each query's k nearest labelled rows; a tie goes to the label seen nearest. A negative
    /// label is none. Without queries, each row is classified by the others.
    /// </summary>
    public long[] Classify(
        Indices labels,
        Factor? queries = null,
        int k = 5,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        long[] result = Results.Room<long>((queries ?? this).Rows);
        bk_classify(Handle, labels.Length, labels.Values, HandleOf(queries), k, options, result.Length, result);
        return result;
    }

    /// <summary>The same with class names, where null is none.</summary>
    public string[] Classify(
        IEnumerable<string?> labels,
        Factor? queries = null,
        int k = 5,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        var text = new TextLabels(labels);
        return Array.ConvertAll(Classify(text.Numbers, queries, k, options, cancellationToken), text.Name);
    }

    /// <summary>
    /// The squared distance that best separates the pairs called similar from the others, and its balanced accuracy.
    /// </summary>
    public (double Threshold, double Accuracy) PairThreshold(
        Indices i, Indices j, ReadOnlySpan<bool> similar, KernelOptions? options = null)
    {
        int[] flags = Flags(Sized(similar, i.Length));
        bk_pair_threshold(
            Handle, i.Length, i.Values, Sized(j, i.Length), flags, options, out double accuracy, out double threshold);
        return (threshold, accuracy);
    }

    /// <summary>(threshold - d) / (threshold + d) for each pair's squared distance d: positive if similar.</summary>
    public double[] PairScores(Indices i, Indices j, double threshold, KernelOptions? options = null)
    {
        double[] result = Results.Room<double>(i.Length);
        bk_pair_scores(Handle, i.Length, i.Values, Sized(j, i.Length), threshold, options, result);
        return result;
    }

    private static FactorHandle HandleOf(Factor? queries) => queries?.Handle ?? FactorHandle.None;
}

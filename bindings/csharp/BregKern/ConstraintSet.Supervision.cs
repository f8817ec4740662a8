namespace BregKern;

// Soft constraints whose bounds come from the factor. Their weight is relative, and 1 is the usual one.
public sealed partial class ConstraintSet
{
    /// <summary>How many pairs AddLabels asks for by default.</summary>
    public static int DefaultPairCount(int classes, int columns)
    {
        bk_default_pair_count(classes, columns, out long result);
        return (int)result;
    }

    /// <summary>
    /// Says that each anchor is nearer to its near point than to its far one, by a margin in squared distance. The
    /// default margin is the median of the factor's squared distances. The weight is relative.
    /// </summary>
    public void AddTriplets(
        Factor factor, Indices anchors, Indices near, Indices far, ReadOnlySpan<double> margins = default,
        double weight = 1)
    {
        int count = anchors.Length;
        bk_constraints_add_triplets(
            Handle, NotNull(factor).Handle, count, anchors.Values, Sized(near, count), Sized(far, count),
            SizedOrEmpty(margins, count), weight);
        Grown();
    }

    /// <summary>
    /// Says that points i[p] and j[p] are similar or not. Similar pairs should come within the 5th percentile of the
    /// factor's squared distances, the others beyond the 95th. The weight is relative.
    /// </summary>
    public void AddPairs(Factor factor, Indices i, Indices j, ReadOnlySpan<bool> similar, double weight = 1)
    {
        int count = i.Length;
        bk_constraints_add_pairs(
            Handle, NotNull(factor).Handle, count, i.Values, Sized(j, count), Flags(Sized(similar, count)), weight);
        Grown();
    }

    /// <summary>
    /// Draws pairs of labelled rows, half of them of one class, and adds them as <see cref="AddPairs"/> does. A
    /// negative label is unknown. 0 pairs asks for <see cref="DefaultPairCount"/>, and fewer are added if fewer exist.
    /// </summary>
    public void AddLabels(
        Factor factor, Indices labels, int pairs = 0, double weight = 1, KernelOptions? options = null)
    {
        bk_constraints_add_labels(Handle, NotNull(factor).Handle, labels.Length, labels.Values, pairs, weight, options);
        Grown();
    }

    /// <summary>The same with class names, where null is unknown.</summary>
    public void AddLabels(
        Factor factor, IEnumerable<string?> labels, int pairs = 0, double weight = 1, KernelOptions? options = null) =>
        AddLabels(factor, new TextLabels(labels).Numbers, pairs, weight, options);
}

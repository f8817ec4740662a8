namespace BregKern;

// Constraints that are stated with a bound.
public sealed partial class ConstraintSet
{
    private delegate void PairAdder(
        ConstraintsHandle handle,
        long count,
        ReadOnlySpan<long> i,
        ReadOnlySpan<long> j,
        ReadOnlySpan<Relation> relations,
        ReadOnlySpan<double> bounds,
        ReadOnlySpan<double> weights);

    /// <summary>Bounds the squared distance between points i and j.</summary>
    public void AddDistance(long i, long j, Relation relation, double bound, double weight = Hard) =>
        AddDistances([i], [j], [relation], [bound], [weight]);

    /// <summary>Bounds the entry K(i, j).</summary>
    public void AddEntry(long i, long j, Relation relation, double bound, double weight = Hard) =>
        AddEntries([i], [j], [relation], [bound], [weight]);

    /// <summary>Bounds the squared distance from i to j less that from i to k.</summary>
    public void AddDifference(long i, long j, long k, Relation relation, double bound, double weight = Hard) =>
        AddDifferences([i], [j], [k], [relation], [bound], [weight]);

    /// <summary>Many of <see cref="AddDistance"/> at once. Without weights they are all hard.</summary>
    public void AddDistances(
        Indices i, Indices j, ReadOnlySpan<Relation> relations, ReadOnlySpan<double> bounds,
        ReadOnlySpan<double> weights = default) =>
        Add(bk_constraints_add_distances, i, j, relations, bounds, weights);

    /// <summary>Many of <see cref="AddEntry"/> at once. Without weights they are all hard.</summary>
    public void AddEntries(
        Indices i, Indices j, ReadOnlySpan<Relation> relations, ReadOnlySpan<double> bounds,
        ReadOnlySpan<double> weights = default) =>
        Add(bk_constraints_add_entries, i, j, relations, bounds, weights);

    /// <summary>Many of <see cref="AddDifference"/> at once. Without weights they are all hard.</summary>
    public void AddDifferences(
        Indices i, Indices j, Indices k, ReadOnlySpan<Relation> relations, ReadOnlySpan<double> bounds,
        ReadOnlySpan<double> weights = default)
    {
        int count = i.Length;
        bk_constraints_add_differences(
            Handle, count, i.Values, Sized(j, count), Sized(k, count),
            Sized(relations, count), Sized(bounds, count), SizedOrEmpty(weights, count));
        Grown();
    }

    /// <summary>Bounds the trace of K.</summary>
    public void AddTrace(Relation relation, double bound, double weight = Hard)
    {
        bk_constraints_add_trace(Handle, relation, bound, weight);
        Grown();
    }

    /// <summary>
    /// Bounds the sum of scales[c] z' K z over the columns z of a matrix with a row for each point. No scales means all
    /// 1.
    /// </summary>
    public void AddVectors(
        MatrixView vectors, Relation relation, double bound, double weight = Hard,
        ReadOnlySpan<double> scales = default)
    {
        bk_constraints_add_vectors(Handle, vectors, SizedOrEmpty(scales, vectors.Columns), relation, bound, weight);
        Grown(vectors.Values.Length);
    }

    /// <summary>Bounds tr(K A) for a symmetric n x n matrix A.</summary>
    public void AddMatrix(MatrixView matrix, Relation relation, double bound, double weight = Hard)
    {
        bk_constraints_add_matrix(Handle, matrix, relation, bound, weight);
        Grown(matrix.Values.Length);
    }

    /// <summary>
    /// Bounds the sum of values[p] K(i[p], j[p]): tr(K A), if they list both triangles of a sparse A.
    /// </summary>
    public void AddSparse(
        Indices i, Indices j, ReadOnlySpan<double> values, Relation relation, double bound, double weight = Hard)
    {
        int count = i.Length;
        bk_constraints_add_sparse(
            Handle, count, i.Values, Sized(j, count), Sized(values, count), relation, bound, weight);
        Grown(3L * count);
    }

    private void Add(
        PairAdder add, Indices i, Indices j, ReadOnlySpan<Relation> relations, ReadOnlySpan<double> bounds,
        ReadOnlySpan<double> weights)
    {
        int count = i.Length;
        add(Handle, count, i.Values, Sized(j, count), Sized(relations, count), Sized(bounds, count),
            SizedOrEmpty(weights, count));
        Grown();
    }
}

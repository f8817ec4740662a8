namespace BregKern;

/// <summary>
/// An ordered set of linear constraints on a kernel. A finite weight makes a constraint soft, with a penalty of that
/// weight. Row numbers count from 0, and are checked against the factor when a solver gets them.
/// </summary>
public sealed partial class ConstraintSet : IDisposable
{
    /// <summary>The weight of a constraint that must be met.</summary>
    public const double Hard = double.PositiveInfinity;

    private const int NumbersPerConstraint = 8;

    private long allCoefficients;

    /// <summary>An empty set.</summary>
    public ConstraintSet()
    {
        bk_constraints_create(out ConstraintsHandle result);
        Handle = result;
    }

    internal ConstraintSet(ConstraintsHandle handle)
    {
        Handle = handle;
        Grown();
    }

    /// <summary>How many constraints there are.</summary>
    public int Count => Handle.Count(bk_constraints_count);

    internal ConstraintsHandle Handle { get; }

    /// <inheritdoc cref="Factor.Load"/>
    public static ConstraintSet Load(ReadOnlySpan<byte> bytes)
    {
        bk_constraints_load(bytes.Length, bytes, out ConstraintsHandle result);
        return new(result);
    }

    /// <summary>The constraints, in the format that every language shares.</summary>
    public byte[] Save() => Handle.Bytes(bk_constraints_save);

    /// <summary>Adds another set's constraints, in their order.</summary>
    public void Append(ConstraintSet more)
    {
        // Through a copy, so that two threads that append two sets to each other never wait for each other's lock.
        using var copy = new ConstraintSet();
        bk_constraints_append(copy.Handle, NotNull(more).Handle);
        bk_constraints_append(Handle, copy.Handle);
        Grown();
    }

    /// <summary>The constraints, in order.</summary>
    public Constraint[] ToArray()
    {
        lock (Handle)
        {
            int count = Count;
            var (kinds, relations) = (new ConstraintKind[count], new Relation[count]);
            var (i, j, k) = (new long[count], new long[count], new long[count]);
            var (bounds, weights) = (new double[count], new double[count]);
            bk_constraints_read(Handle, count, kinds, i, j, k, relations, bounds, weights);
            return [.. Enumerable.Range(0, count).Select(At)];

            Constraint At(int p) => new(kinds[p], i[p], j[p], k[p], relations[p], bounds[p], weights[p]);
        }
    }

    /// <summary>Frees the set. Solvers have their own copies.</summary>
    public void Dispose() => Handle.Dispose();

    private void Grown(long coefficients = 0) =>
        Handle.Holds(((long)Count * NumbersPerConstraint) + Interlocked.Add(ref allCoefficients, coefficients));
}

namespace BregKern;

/// <summary>How a value must compare with its bound.</summary>
public enum Relation
{
    /// <summary>The value is the bound or more.</summary>
    AtLeast = BK_AT_LEAST,

    /// <summary>The value is the bound.</summary>
    Equal = BK_EQUAL,

    /// <summary>The value is the bound or less.</summary>
    AtMost = BK_AT_MOST,
}

/// <summary>What a constraint bounds.</summary>
public enum ConstraintKind
{
    /// <summary>The squared distance between points I and J.</summary>
    Distance = BK_KIND_DISTANCE,

    /// <summary>The kernel's entry (I, J).</summary>
    Entry = BK_KIND_ENTRY,

    /// <summary>The squared distance from I to J less that from I to K.</summary>
    Difference = BK_KIND_DIFFERENCE,

    /// <summary>The kernel's trace.</summary>
    Trace = BK_KIND_TRACE,

    /// <summary>The trace of the kernel times a matrix.</summary>
    Matrix = BK_KIND_MATRIX,
}

/// <summary>One constraint of a <see cref="ConstraintSet"/>. Row numbers that its kind does not use are 0.</summary>
/// <param name="Kind">What is bounded.</param>
/// <param name="I">The first row.</param>
/// <param name="J">The second row.</param>
/// <param name="K">The third row.</param>
/// <param name="Relation">How the value must compare with the bound.</param>
/// <param name="Bound">The bound.</param>
/// <param name="Weight">The weight of the penalty, or <see cref="ConstraintSet.Hard"/>.</param>
public readonly record struct Constraint(
    ConstraintKind Kind, long I, long J, long K, Relation Relation, double Bound, double Weight);

namespace BregKern;

/// <summary>Settings for the calls that take time or draw random numbers. Null stands for the default.</summary>
public sealed record KernelOptions
{
    /// <summary>The default is LogDet, but Frobenius for correlation matrices.</summary>
    public Divergence? Divergence { get; init; }

    /// <summary>The default is <see cref="SolveMethod.Auto"/>.</summary>
    public SolveMethod? Method { get; init; }

    /// <summary>
    /// On the relative duality gap and the relative violation of hard constraints. The default is 1e-6.
    /// </summary>
    public double? Tolerance { get; init; }

    /// <summary>For each solve. The default is 100,000.</summary>
    public long? MaxIterations { get; init; }

    /// <summary>For each solve. The default is none.</summary>
    public TimeSpan? TimeLimit { get; init; }

    /// <summary>
    /// The most threads that a call may use, the caller's included. The default is one per processor.
    /// </summary>
    public int? Threads { get; init; }

    /// <summary>The same seed and thread count give the same result on one machine. The default is 0.</summary>
    public long? Seed { get; init; }
}

/// <summary>How a solver looks for the optimum.</summary>
public enum SolveMethod
{
    /// <summary>Suits the method to the problem, and switches if it chose wrongly.</summary>
    Auto = BK_METHOD_AUTO,

    /// <summary>Projections in the constraints' own order.</summary>
    Cyclic = BK_METHOD_CYCLIC,

    /// <summary>Projections in a fresh random order in every sweep.</summary>
    Shuffled = BK_METHOD_SHUFFLED,

    /// <summary>An interior-point method, for hard or heavily weighted constraints.</summary>
    Newton = BK_METHOD_NEWTON,
}

namespace BregKern;

/// <summary>How a solve ended. Under every status the results describe a semidefinite kernel.</summary>
public enum SolveStatus
{
    /// <summary>New, changed, or stepped but not finished.</summary>
    Unsolved = BK_STATUS_UNSOLVED,

    /// <summary>The gap and the violation, recomputed from the results, are within tolerance.</summary>
    Optimal = BK_STATUS_OPTIMAL,

    /// <summary>No kernel meets the hard constraints: see <see cref="Solver.GetCertificate"/>.</summary>
    Infeasible = BK_STATUS_INFEASIBLE,

    /// <summary>A hard bound of 0 would cost a rank, which LogDet cannot lose.</summary>
    NeedsLowerRank = BK_STATUS_NEEDS_LOWER_RANK,

    /// <summary>The iterations ran out. A solver goes on when solved again.</summary>
    IterationLimit = BK_STATUS_ITERATION_LIMIT,

    /// <summary>The time ran out. A solver goes on when solved again.</summary>
    TimeLimit = BK_STATUS_TIME_LIMIT,

    /// <summary>The solve was cancelled. A solver goes on when solved again.</summary>
    Cancelled = BK_STATUS_CANCELLED,

    /// <summary>Rounding stops any further progress.</summary>
    Stalled = BK_STATUS_STALLED,

    /// <summary>Success on a problem that is not convex.</summary>
    LocalOptimum = BK_STATUS_LOCAL_OPTIMUM,
}

/// <summary>
/// A report from the solving thread, after each iteration and five times a second within a long one. The figures may be
/// estimates, and k-means gives only its rounds.
/// </summary>
/// <param name="Iterations">How many have finished.</param>
/// <param name="Objective">The divergence plus the soft constraints' penalties.</param>
/// <param name="Gap">The relative duality gap.</param>
/// <param name="Violation">The largest relative violation of a hard constraint.</param>
public readonly record struct SolveProgress(long Iterations, double Objective, double Gap, double Violation);

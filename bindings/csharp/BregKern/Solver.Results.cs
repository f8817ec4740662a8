namespace BregKern;

// What a solver has found so far.
public sealed partial class Solver
{
    /// <summary>The divergence that is minimised.</summary>
    public Divergence Divergence => Results.Value<SolverHandle, Divergence>(handle, bk_solver_divergence);

    /// <summary>How the last solve ended.</summary>
    public SolveStatus Status => Results.Value<SolverHandle, SolveStatus>(handle, bk_solver_status);

    /// <summary>The outcome in a sentence, naming any constraints at fault.</summary>
    public string Summary => handle.Text(bk_solver_summary);

    /// <summary>The divergence from the initial kernel plus the soft constraints' penalties.</summary>
    public double Objective => handle.Number(bk_solver_objective);

    /// <summary>The relative duality gap.</summary>
    public double Gap => handle.Number(bk_solver_gap);

    /// <summary>The largest relative violation of a hard constraint.</summary>
    public double Violation => handle.Number(bk_solver_violation);

    /// <summary>How many iterations have run.</summary>
    public long Iterations => Results.Value<SolverHandle, long>(handle, bk_solver_iterations);

    /// <summary>How often the root finder has evaluated its function for a projection, on average.</summary>
    public double MeanEvaluations => handle.Number(bk_solver_mean_evaluations);

    /// <summary>How many soft constraints were left out because no kernel can affect them.</summary>
    public int SetAsideCount => handle.Count(bk_solver_set_aside_count);

    /// <summary>The map from new points to their rows of the learned factor.</summary>
    public Model GetModel()
    {
        bk_solver_model(handle, out ModelHandle result);
        return new(result);
    }

    /// <summary>The learned factor G B.</summary>
    public Factor GetFactor()
    {
        bk_solver_factor(handle, out FactorHandle result);
        return new(result);
    }

    /// <summary>The factor G that the solver started from.</summary>
    public Factor GetInitialFactor()
    {
        bk_solver_initial_factor(handle, out FactorHandle result);
        result.BorrowFrom(handle);
        return new(result);
    }

    /// <summary>A copy of the solver's constraints.</summary>
    public ConstraintSet GetConstraints()
    {
        bk_solver_constraints(handle, out ConstraintsHandle result);
        return new(result);
    }

    /// <summary>The r x r matrix B.</summary>
    public double[,] GetB() => handle.Matrix(bk_solver_read_b, columns, columns);

    /// <summary>y, one for each constraint: at least 0 for AtMost, and at most 0 for AtLeast.</summary>
    public double[] GetMultipliers() => handle.Numbers(bk_solver_multipliers, ConstraintCount);

    /// <summary>
    /// The proof of <see cref="SolveStatus.Infeasible"/>: y with the multipliers' signs, 0 on soft constraints, with
    /// G' (sum y A) G semidefinite and b'y negative.
    /// </summary>
    public double[] GetCertificate() => handle.Numbers(bk_solver_certificate, ConstraintCount);

    /// <summary>The constraints to blame for Infeasible or NeedsLowerRank, the most to blame first.</summary>
    public long[] GetConflicts() => handle.Integers(bk_solver_conflicts, handle.Count(bk_solver_conflict_count));

    /// <summary>The learned kernel's entries (i[p], j[p]), without forming its factor.</summary>
    public double[] Entries(Indices i, Indices j)
    {
        double[] result = Results.Room<double>(i.Length);
        bk_solver_entries(handle, i.Length, i.Values, Sized(j, i.Length), result);
        return result;
    }

    /// <summary>The learned squared distances between points i[p] and j[p], without forming the factor.</summary>
    public double[] SquaredDistances(Indices i, Indices j)
    {
        double[] result = Results.Room<double>(i.Length);
        bk_solver_distances(handle, i.Length, i.Values, Sized(j, i.Length), result);
        return result;
    }
}

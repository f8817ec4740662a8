namespace BregKern;

/// <summary>
/// A learning problem and how far it has been solved. The learned kernel is (G B)(G B)' for an r x r matrix B. Calls
/// from other threads wait for a running solve, except for <see cref="Cancel"/> and <see cref="Dispose"/>.
/// </summary>
public sealed partial class Solver : IDisposable
{
    private readonly SolverHandle handle;
    private readonly int columns;

    /// <summary>Starts at the factor's kernel. Later changes to the constraints do not reach the solver.</summary>
    public Solver(Factor factor, ConstraintSet constraints, KernelOptions? options = null)
        : this(Create(factor, constraints, options))
    {
    }

    private Solver(SolverHandle handle)
    {
        this.handle = handle;
        bk_solver_initial_factor(handle, out FactorHandle initial);
        using (initial)
        {
            columns = initial.Count(bk_factor_columns);
            handle.Holds(((long)initial.Count(bk_factor_rows) + columns + ConstraintCount) * columns);
        }
    }

    private int ConstraintCount
    {
        get
        {
            using ConstraintSet constraints = GetConstraints();
            return constraints.Count;
        }
    }

    /// <summary>
    /// From data and labels to a solved problem: standardises the columns, draws pairs from the labels, and solves.
    /// There is a label for each row, negative where the class is unknown.
    /// </summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public static Solver Learn(
        MatrixView data,
        Indices labels,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        bk_learn_from_labels(data, Sized(labels, data.Rows), options, out SolverHandle result);
        callbacks.ThrowIfFailed(result);
        return new(result);
    }

    /// <summary>The same with class names, where null is unknown.</summary>
    public static Solver Learn(
        MatrixView data,
        IEnumerable<string?> labels,
        KernelOptions? options = null,
        IProgress<SolveProgress>? progress = null,
        CancellationToken cancellationToken = default) =>
        Learn(data, new TextLabels(labels).Numbers, options, progress, cancellationToken);

    /// <inheritdoc cref="Factor.Load"/>
    public static unsafe Solver Load(ReadOnlySpan<byte> bytes)
    {
        bk_solver_load(bytes.Length, bytes, out SolverHandle result);
        bk_solver_set_progress(result, &Callbacks.OnProgress, 0);
        return new(result);
    }

    /// <summary>The solver with its factor, constraints, results and options, but for the thread count.</summary>
    public byte[] Save() => handle.Bytes(bk_solver_save);

    /// <summary>
    /// Iterates until there is a verdict or a limit is reached. After a limit, a cancellation or an exception from
    /// <paramref name="progress"/>, the results so far can be read, and solving again goes on from there.
    /// </summary>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public SolveStatus Solve(
        IProgress<SolveProgress>? progress = null, CancellationToken cancellationToken = default) =>
        Advance(bk_solver_solve, progress, cancellationToken);

    /// <summary>One iteration of <see cref="Solve"/>.</summary>
    public SolveStatus Step(IProgress<SolveProgress>? progress = null, CancellationToken cancellationToken = default) =>
        Advance(bk_solver_step, progress, cancellationToken);

    /// <summary>
    /// Makes the running solve, or else the next one, return <see cref="SolveStatus.Cancelled"/> without an exception.
    /// </summary>
    public void Cancel() => bk_solver_cancel(handle);

    /// <summary>
    /// Changes the options that are not null. Keeps the progress made, unless the divergence changes.
    /// </summary>
    public void ChangeOptions(KernelOptions changes)
    {
        lock (handle)
        {
            bk_solver_options(handle, out OptionsHandle options);
            using (options)
            {
                options.Apply(NotNull(changes));
                bk_solver_set_options(handle, options);
            }
        }
    }

    /// <summary>Appends constraints. The next solve starts from the multipliers found so far.</summary>
    public void AddConstraints(ConstraintSet constraints) =>
        bk_solver_add_constraints(handle, NotNull(constraints).Handle);

    /// <summary>A warm start from one multiplier for each constraint.</summary>
    public void SetMultipliers(ReadOnlySpan<double> multipliers) =>
        bk_solver_set_multipliers(handle, multipliers.Length, multipliers);

    /// <summary>Frees the solver, once any running solve has ended. Whatever was made from it stays valid.</summary>
    public void Dispose() => handle.Dispose();

    private static SolverHandle Create(Factor factor, ConstraintSet constraints, KernelOptions? options)
    {
        bk_solver_create(NotNull(factor).Handle, NotNull(constraints).Handle, options, out SolverHandle result);
        result.BorrowFrom(factor.Handle);
        return result;
    }

    private SolveStatus Advance(
        Results.ValueReader<SolverHandle, SolveStatus> iterate,
        IProgress<SolveProgress>? progress,
        CancellationToken cancellationToken)
    {
        using var callbacks = new Callbacks(progress, cancellationToken);
        iterate(handle, out SolveStatus status);
        callbacks.ThrowIfFailed();
        return status;
    }
}

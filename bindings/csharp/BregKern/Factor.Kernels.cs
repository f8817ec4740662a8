namespace BregKern;

/// <summary>Sets <c>values[p]</c> to the kernel value of items <c>i[p]</c> and <c>j[p]</c>.</summary>
public delegate void KernelBatch(ReadOnlySpan<long> i, ReadOnlySpan<long> j, Span<double> values);

// Low-rank factors of kernels.
public sealed partial class Factor
{
    /// <summary>The best factor of a semidefinite matrix. To its model a new point is its n kernel values.</summary>
    /// <param name="kernel">The n x n kernel matrix.</param>
    /// <param name="rank">The most columns wanted; 0 is no limit.</param>
    /// <param name="tolerance">
    /// Fewer columns are made once the trace left out is at most this part of the whole.
    /// </param>
    /// <param name="options">The threads and the seed.</param>
    public static Factor FromMatrix(
        MatrixView kernel, int rank = 0, double tolerance = 0, KernelOptions? options = null)
    {
        bk_factor_from_matrix(kernel, rank, tolerance, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>
    /// A factor of your own kernel on items such as strings or graphs, from about n * rank of its values. The kernel
    /// runs on the caller's thread. To the factor's model a new item is its kernel values with the
    /// <see cref="GetLandmarks">landmarks</see>. Rank and tolerance are as in <see cref="Linear"/>.
    /// </summary>
    public static Factor FromFunction<T>(
        IReadOnlyList<T> items,
        Func<T, T, double> kernel,
        int rank,
        double tolerance = 0,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(kernel);
        return FromFunction(NotNull(items).Count, Evaluate, rank, tolerance, options, cancellationToken);

        void Evaluate(ReadOnlySpan<long> i, ReadOnlySpan<long> j, Span<double> values)
        {
            for (int at = 0; at < values.Length; at++)
            {
                cancellationToken.ThrowIfCancellationRequested();
                values[at] = kernel(items[(int)i[at]], items[(int)j[at]]);
            }
        }
    }

    /// <summary>The same for a kernel on <paramref name="size"/> items that computes many values at a time.</summary>
    public static unsafe Factor FromFunction(
        int size,
        KernelBatch kernel,
        int rank,
        double tolerance = 0,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(kernel);
        using var callbacks = new Callbacks(null, cancellationToken) { Kernel = kernel };
        bk_factor_from_function(size, &Callbacks.OnKernel, 0, rank, tolerance, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>
    /// The sum of weights[s] K_s over factors with equally many rows. No weights means all 1. To its model a new point
    /// is each source's own input, side by side in this order.
    /// </summary>
    public static Factor Combine(
        IEnumerable<Factor> factors, ReadOnlySpan<double> weights = default, KernelOptions? options = null)
    {
        // P/Invoke guards a single SafeHandle, but not an array of them.
        List<FactorHandle> held = [];
        try
        {
            foreach (Factor factor in NotNull(factors))
            {
                bool added = false;
                NotNull(factor, nameof(factors)).Handle.DangerousAddRef(ref added);
                held.Add(factor.Handle);
            }

            nint[] addresses = [.. held.Select(handle => handle.DangerousGetHandle())];
            bk_factor_combine(
                held.Count, addresses, SizedOrEmpty(weights, held.Count), options, out FactorHandle result);
            return new(result);
        }
        finally
        {
            held.ForEach(handle => handle.DangerousRelease());
        }
    }

    /// <summary>
    /// The kernel x'y on this factor's rows, in at most <paramref name="rank"/> columns. Fewer are made once the trace
    /// left out is at most <paramref name="tolerance"/> times the whole.
    /// </summary>
    public Factor Linear(
        int rank, double tolerance = 0, KernelOptions? options = null, CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        bk_factor_linear(Handle, rank, tolerance, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>
    /// The kernel exp(-gamma |x - y|²) on this factor's rows. A gamma of 0 asks for <see cref="GetDefaultGamma"/>. Rank
    /// and tolerance are as in <see cref="Linear"/>.
    /// </summary>
    public Factor Rbf(
        int rank,
        double gamma = 0,
        double tolerance = 0,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        bk_factor_rbf(Handle, gamma, rank, tolerance, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>
    /// The kernel (x'y + offset)^degree on this factor's rows. Rank and tolerance are as in <see cref="Linear"/>.
    /// </summary>
    public Factor Polynomial(
        int rank,
        int degree,
        double offset = 1,
        double tolerance = 0,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        bk_factor_polynomial(Handle, degree, offset, rank, tolerance, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>One over the median of a sample of the nonzero squared distances between rows.</summary>
    public double GetDefaultGamma() => Handle.Number(bk_factor_default_gamma);

    /// <summary>The rows that pivoted Cholesky chose, for such a factor or one learned from it.</summary>
    public long[] GetLandmarks() => Handle.Integers(bk_factor_landmarks, Handle.Count(bk_factor_landmark_count));

    /// <summary>Kernel principal components, the most important first.</summary>
    /// <returns>
    /// The centred kernel's best factor of that many columns, their eigenvalues, and its whole trace.
    /// </returns>
    public (Factor Scores, double[] Eigenvalues, double Trace) Components(int count, KernelOptions? options = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var eigenvalues = new double[count];
        bk_factor_components(Handle, count, options, eigenvalues, out double trace, out FactorHandle result);
        return (new(result), eigenvalues, trace);
    }
}

using System.Runtime.ExceptionServices;

namespace BregKern.Interop;

/// <summary>
/// The user's callbacks for the length of one call. C calls back on the caller's thread, so they are found through
/// the thread, and no solver ever holds a pointer that could outlive them.
/// </summary>
internal sealed unsafe class Callbacks : IDisposable
{
    private const int GoOn = 0;
    private const int Stop = 1;

    [ThreadStatic]
    private static Callbacks? current;

    private readonly IProgress<SolveProgress>? progress;
    private readonly CancellationToken cancellationToken;
    private ExceptionDispatchInfo? failure;

    public Callbacks(IProgress<SolveProgress>? progress, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        this.progress = progress;
        this.cancellationToken = cancellationToken;
        current = this;
    }

    public static Callbacks? Current => current;

    public KernelBatch? Kernel { get; init; }

    [UnmanagedCallersOnly]
    public static int OnProgress(nint context, long iterations, double objective, double gap, double violation) =>
        current?.Run(new SolveProgress(iterations, objective, gap, violation), Report) ?? GoOn;

    [UnmanagedCallersOnly]
    public static int OnKernel(nint context, long count, long* i, long* j, double* values) =>
        current?.Run(new Batch(count, i, j, values), Evaluate) ?? Stop;

    /// <summary>Throws what a callback threw, after freeing the result that the caller will now never get.</summary>
    public void ThrowIfFailed(SafeHandle? result = null)
    {
        if (failure is not null)
        {
            result?.Dispose();
            failure.Throw();
        }
    }

    public void Dispose() => current = null;

    private static void Report(Callbacks callbacks, SolveProgress now) => callbacks.progress?.Report(now);

    private static void Evaluate(Callbacks callbacks, Batch batch)
    {
        int count = checked((int)batch.Count);
        callbacks.Kernel!(new(batch.I, count), new(batch.J, count), new(batch.Values, count));
    }

    // An exception that unwound through C would end the process, so it is kept for ThrowIfFailed.
    private int Run<T>(T argument, Action<Callbacks, T> callback)
    {
        current = null; // Calls that the callback itself makes do not report here.
        try
        {
            callback(this, argument);
            cancellationToken.ThrowIfCancellationRequested();
        }
        catch (Exception exception)
        {
            failure ??= ExceptionDispatchInfo.Capture(exception);
        }

        current = this;
        return failure is null ? GoOn : Stop;
    }

    private readonly struct Batch(long count, long* i, long* j, double* values)
    {
        public readonly long Count = count;
        public readonly long* I = i;
        public readonly long* J = j;
        public readonly double* Values = values;
    }
}

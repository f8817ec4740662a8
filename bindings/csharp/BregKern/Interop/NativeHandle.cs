namespace BregKern.Interop;

/// <summary>Owns one handle of the C API.</summary>
internal abstract class NativeHandle(Action<nint> free) : SafeHandle(0, ownsHandle: true)
{
    private long pressure;
    private Pin? borrowed;

    public override bool IsInvalid => handle == 0;

    /// <summary>
    /// Tells the collector about how many doubles are held, so that it finalizes dropped handles in time.
    /// </summary>
    public void Holds(long numbers)
    {
        long bytes = numbers * sizeof(double);
        long growth = bytes - Interlocked.Exchange(ref pressure, bytes);
        if (growth > 0)
        {
            GC.AddMemoryPressure(growth);
        }
        else if (growth < 0)
        {
            GC.RemoveMemoryPressure(-growth);
        }
    }

    /// <summary>Keeps an array pinned until this handle is freed.</summary>
    public void Borrow(Pin? pin)
    {
        bool added = false;
        pin?.DangerousAddRef(ref added);
        borrowed = pin;
    }

    /// <summary>Keeps whatever the source has borrowed, since C now points to it from this handle too.</summary>
    public void BorrowFrom(NativeHandle source) => Borrow(source.borrowed);

    protected override bool ReleaseHandle()
    {
        free(handle);
        borrowed?.DangerousRelease();
        Holds(0);
        return true;
    }
}

internal sealed class ClusteringHandle() : NativeHandle(bk_clustering_free);

internal sealed class ConstraintsHandle() : NativeHandle(bk_constraints_free);

internal sealed class CorrelationHandle() : NativeHandle(bk_correlation_free);

internal sealed class FactorHandle() : NativeHandle(bk_factor_free)
{
    /// <summary>NULL, which P/Invoke does not accept as a null reference.</summary>
    public static readonly FactorHandle None = new();
}

internal sealed class ModelHandle() : NativeHandle(bk_model_free);

internal sealed class SolverHandle() : NativeHandle(bk_solver_free);

internal sealed class UnfoldingHandle() : NativeHandle(bk_unfolding_free);

namespace BregKern;

// Learning from a factor that is spread over many machines.
public sealed partial class Factor
{
    /// <summary>The summary of the rows behind both summaries.</summary>
    public static Factor MergeSummaries(Factor first, Factor second, KernelOptions? options = null)
    {
        bk_factor_merge_summaries(NotNull(first).Handle, NotNull(second).Handle, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>A factor of at most r rows with the same G'G: the R of G = Q R.</summary>
    public Factor Summarize(KernelOptions? options = null)
    {
        bk_factor_summarize(Handle, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>
    /// These rows, standing for the whole factor that the summary describes and that they are among. A solver on the
    /// result finds the whole factor's B, for any constraints on these rows.
    /// </summary>
    public Factor WithSummary(Factor summary, KernelOptions? options = null)
    {
        bk_factor_with_summary(Handle, NotNull(summary).Handle, options, out FactorHandle result);
        return new(result);
    }
}

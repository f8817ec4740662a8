namespace BregKern.Interop;

/// <summary>The C form of <see cref="KernelOptions"/>, made for one call.</summary>
internal sealed unsafe class OptionsHandle() : NativeHandle(bk_options_free)
{
    public static OptionsHandle Of(KernelOptions? options)
    {
        bk_options_create(out OptionsHandle result);
        try
        {
            bk_options_set_progress(result, &Callbacks.OnProgress, 0);
            result.Apply(options ?? new());
            return result;
        }
        catch
        {
            result.Dispose();
            throw;
        }
    }

    public void Apply(KernelOptions options)
    {
        Set(bk_options_set_divergence, options.Divergence);
        Set(bk_options_set_method, options.Method);
        Set(bk_options_set_tolerance, options.Tolerance);
        Set(bk_options_set_max_iterations, options.MaxIterations);
        Set(bk_options_set_time_limit, Seconds(options.TimeLimit));
        Set<long>(bk_options_set_threads, options.Threads);
        Set(bk_options_set_seed, options.Seed);
    }

    private static double? Seconds(TimeSpan? limit) =>
        limit == Timeout.InfiniteTimeSpan ? double.PositiveInfinity : limit?.TotalSeconds;

    private void Set<T>(Action<OptionsHandle, T> setter, T? value)
        where T : struct
    {
        if (value is T given)
        {
            setter(this, given);
        }
    }
}

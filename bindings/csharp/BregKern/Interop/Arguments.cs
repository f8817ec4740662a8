using System.Runtime.CompilerServices;

namespace BregKern.Interop;

/// <summary>The checks that C cannot make, because it does not see an array's length.</summary>
internal static class Arguments
{
    public static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string name = "")
        where T : class => value ?? throw new ArgumentNullException(name);

    public static ReadOnlySpan<T> Sized<T>(
        ReadOnlySpan<T> values, long length, [CallerArgumentExpression(nameof(values))] string name = "") =>
        values.Length == length
            ? values
            : throw new ArgumentException($"{name} has {values.Length} elements, but it must have {length}", name);

    public static ReadOnlySpan<long> Sized(
        Indices values, long length, [CallerArgumentExpression(nameof(values))] string name = "") =>
        Sized(values.Values, length, name);

    public static ReadOnlySpan<T> SizedOrEmpty<T>(
        ReadOnlySpan<T> values, long length, [CallerArgumentExpression(nameof(values))] string name = "") =>
        values.IsEmpty ? values : Sized(values, length, name);

    /// <summary>C takes a 32-bit integer for each truth value.</summary>
    public static int[] Flags(ReadOnlySpan<bool> values)
    {
        var flags = new int[values.Length];
        for (int at = 0; at < flags.Length; at++)
        {
            flags[at] = values[at] ? 1 : 0;
        }

        return flags;
    }
}

using System.Numerics;

namespace BregKern.Interop;

/// <summary>Copies numbers into the 64-bit types that C takes.</summary>
internal static class Widening
{
    public static Span<TWide> Copy<T, TWide>(ReadOnlySpan<T> values)
        where T : INumberBase<T>
        where TWide : unmanaged, INumberBase<TWide> => Copy(values, Results.Room<TWide>(values.Length).AsSpan());

    public static Span<TWide> Copy<T, TWide>(ReadOnlySpan<T> values, Span<TWide> destination)
        where T : INumberBase<T>
        where TWide : INumberBase<TWide>
    {
        for (int at = 0; at < values.Length; at++)
        {
            destination[at] = TWide.CreateTruncating(values[at]);
        }

        return destination;
    }
}

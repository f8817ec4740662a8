using System.Runtime.CompilerServices;

namespace BregKern;

/// <summary>
/// Row numbers or class labels, as an argument. Arrays and spans of <c>long</c> convert to it without a copy, those of
/// <c>int</c> with one, and a collection expression such as <c>[0, 1, 2]</c> makes one.
/// </summary>
[CollectionBuilder(typeof(Indices), nameof(Of))]
public readonly ref struct Indices
{
    private Indices(ReadOnlySpan<long> values) => Values = values;

    /// <summary>How many there are.</summary>
    public int Length => Values.Length;

    internal ReadOnlySpan<long> Values { get; }

    /// <summary>Views the array itself.</summary>
    public static implicit operator Indices(long[] values) => new(NotNull(values));

    /// <summary>Views the span itself.</summary>
    public static implicit operator Indices(ReadOnlySpan<long> values) => new(values);

    /// <summary>Views the span itself.</summary>
    public static implicit operator Indices(Span<long> values) => new(values);

    /// <summary>Copies the array.</summary>
    public static implicit operator Indices(int[] values) => NotNull(values).AsSpan();

    /// <summary>Copies the span.</summary>
    public static implicit operator Indices(ReadOnlySpan<int> values) => new(Widening.Copy<int, long>(values));

    /// <summary>Copies the span.</summary>
    public static implicit operator Indices(Span<int> values) => (ReadOnlySpan<int>)values;

    /// <summary>Views the span itself.</summary>
    public static Indices Of(ReadOnlySpan<long> values) => new(values);

    /// <summary>Goes through the numbers in order.</summary>
    public ReadOnlySpan<long>.Enumerator GetEnumerator() => Values.GetEnumerator();
}

using System.Numerics;
using System.Runtime.CompilerServices;

namespace BregKern;

/// <summary>
/// A matrix argument. A <c>double[,]</c> converts to one without a copy, and <see cref="RowMajor"/>,
/// <see cref="ColumnMajor"/> and <see cref="Strided"/> view a span. Jagged and <c>float</c> arrays are copied.
/// </summary>
public readonly ref struct MatrixView
{
    private MatrixView(ReadOnlySpan<double> values, int rows, int columns, int rowStride, int columnStride)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(rows);
        ArgumentOutOfRangeException.ThrowIfNegative(columns);
        ArgumentOutOfRangeException.ThrowIfNegative(rowStride);
        ArgumentOutOfRangeException.ThrowIfNegative(columnStride);
        Values = values;
        (Rows, Columns, RowStride, ColumnStride) = (rows, columns, rowStride, columnStride);
    }

    /// <summary>The number of rows.</summary>
    public int Rows { get; }

    /// <summary>The number of columns.</summary>
    public int Columns { get; }

    internal ReadOnlySpan<double> Values { get; }

    internal int RowStride { get; }

    internal int ColumnStride { get; }

    /// <summary>Views the array itself.</summary>
    public static implicit operator MatrixView(double[,] matrix) =>
        RowMajor(Flat(matrix), matrix.GetLength(0), matrix.GetLength(1));

    /// <summary>Copies the array.</summary>
    public static implicit operator MatrixView(float[,] matrix) =>
        RowMajor(Widening.Copy<float, double>(Flat(matrix)), matrix.GetLength(0), matrix.GetLength(1));

    /// <summary>Copies the rows, which must be equally long.</summary>
    public static implicit operator MatrixView(double[][] rows) => Joined(rows);

    /// <summary>Copies the rows, which must be equally long.</summary>
    public static implicit operator MatrixView(float[][] rows) => Joined(rows);

    /// <summary>Views rows that follow one another.</summary>
    public static MatrixView RowMajor(ReadOnlySpan<double> values, int rows, int columns) =>
        new(Sized(values, (long)rows * columns), rows, columns, columns, 1);

    /// <summary>Views columns that follow one another, as Math.NET and Fortran store them.</summary>
    public static MatrixView ColumnMajor(ReadOnlySpan<double> values, int rows, int columns) =>
        new(Sized(values, (long)rows * columns), rows, columns, 1, rows);

    /// <summary>Views the matrix whose entry (i, j) is <c>values[i * rowStride + j * columnStride]</c>.</summary>
    public static MatrixView Strided(
        ReadOnlySpan<double> values, int rows, int columns, int rowStride, int columnStride)
    {
        var view = new MatrixView(values, rows, columns, rowStride, columnStride);
        long last = ((rows - 1L) * rowStride) + ((columns - 1L) * columnStride);
        return rows == 0 || columns == 0 || last < values.Length
            ? view
            : throw new ArgumentException(
                $"values has {values.Length} elements, but these strides reach element {last}", nameof(values));
    }

    internal static Span<T> Flat<T>(T[,] matrix)
        where T : unmanaged =>
        MemoryMarshal.CreateSpan(
            ref Unsafe.As<byte, T>(ref MemoryMarshal.GetArrayDataReference(NotNull(matrix))), matrix.Length);

    private static MatrixView Joined<T>(T[][] rows)
        where T : unmanaged, INumberBase<T>
    {
        int columns = NotNull(rows).FirstOrDefault()?.Length ?? 0;
        double[] values = Results.Room<double>(checked(rows.Length * columns));
        for (int at = 0; at < rows.Length; at++)
        {
            T[] row = rows[at] ?? throw new ArgumentException($"row {at} is null");
            if (row.Length != columns)
            {
                throw new ArgumentException($"row {at} has {row.Length} elements, but row 0 has {columns}");
            }

            Widening.Copy<T, double>(row, values.AsSpan(at * columns, columns));
        }

        return RowMajor(values, rows.Length, columns);
    }
}

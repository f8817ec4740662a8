namespace BregKern;

/// <summary>
/// A kernel matrix K = G G', held as its n x r factor G: one row for each point. It never changes, and any number of
/// threads may share it.
/// </summary>
public sealed partial class Factor : IDisposable
{
    /// <summary>G is a copy of the matrix.</summary>
    public Factor(MatrixView data)
        : this(Copy(data))
    {
    }

    internal Factor(FactorHandle handle)
    {
        Handle = handle;
        handle.Holds((long)Rows * Columns);
    }

    /// <summary>The number of points, n.</summary>
    public int Rows => Handle.Count(bk_factor_rows);

    /// <summary>The number of columns, r.</summary>
    public int Columns => Handle.Count(bk_factor_columns);

    internal FactorHandle Handle { get; }

    /// <summary>
    /// G is the array itself, which stays pinned until this factor and every solver or correlation problem made from it
    /// are disposed. Do not change it meanwhile.
    /// </summary>
    public static Factor Borrow(double[,] data) => Borrow(Pin.Of(NotNull(data)), data);

    /// <summary>
    /// G is the memory itself, row by row unless <paramref name="columnMajor"/>. It stays pinned until this factor and
    /// every solver or correlation problem made from it are disposed. Do not change or free it meanwhile.
    /// </summary>
    public static Factor Borrow(ReadOnlyMemory<double> data, int rows, int columns, bool columnMajor = false)
    {
        MatrixView view = columnMajor
            ? MatrixView.ColumnMajor(data.Span, rows, columns)
            : MatrixView.RowMajor(data.Span, rows, columns);
        return Borrow(new Pin(data.Pin()), view);
    }

    /// <summary>
    /// G is the data with each column centred and scaled to variance 1; a constant column becomes 0. Models learned
    /// from this factor do the same to new points.
    /// </summary>
    public static Factor Standardize(MatrixView data, KernelOptions? options = null)
    {
        bk_factor_standardize(data, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>K = I, for learning from constraints alone.</summary>
    public static Factor Identity(int size)
    {
        bk_factor_identity(size, out FactorHandle result);
        return new(result);
    }

    /// <summary>Reads what <see cref="Save"/> or another language wrote.</summary>
    /// <exception cref="InvalidDataException">
    /// The bytes are damaged, of another kind, or of a newer version.
    /// </exception>
    public static Factor Load(ReadOnlySpan<byte> bytes)
    {
        bk_factor_load(bytes.Length, bytes, out FactorHandle result);
        return new(result);
    }

    /// <summary>The factor, in the format that every language shares.</summary>
    public byte[] Save() => Handle.Bytes(bk_factor_save);

    /// <summary>The rank of K, which is less than the number of columns when some are dependent.</summary>
    public int GetRank(KernelOptions? options = null)
    {
        bk_factor_rank(Handle, options, out long rank);
        return (int)rank;
    }

    /// <summary>The steps that made this factor from raw points, to apply to new ones.</summary>
    public Model GetModel()
    {
        bk_factor_model(Handle, out ModelHandle result);
        return new(result);
    }

    /// <summary>A copy of G.</summary>
    public double[,] ToArray() => Handle.Matrix(bk_factor_read, Rows, Columns);

    /// <summary>Writes G row by row.</summary>
    public void CopyTo(Span<double> destination) =>
        bk_factor_read(Handle, MatrixView.RowMajor(Sized<double>(destination, (long)Rows * Columns), Rows, Columns));

    /// <summary>K(i[p], j[p]) for each p.</summary>
    public double[] Entries(Indices i, Indices j, KernelOptions? options = null)
    {
        double[] result = Results.Room<double>(i.Length);
        bk_factor_entries(Handle, i.Length, i.Values, Sized(j, i.Length), options, result);
        return result;
    }

    /// <summary>The squared distance between points i[p] and j[p] for each p.</summary>
    public double[] SquaredDistances(Indices i, Indices j, KernelOptions? options = null)
    {
        double[] result = Results.Room<double>(i.Length);
        bk_factor_distances(Handle, i.Length, i.Values, Sized(j, i.Length), options, result);
        return result;
    }

    /// <summary>Frees the factor. Whatever was made from it stays valid.</summary>
    public void Dispose() => Handle.Dispose();

    private static FactorHandle Copy(MatrixView data)
    {
        bk_factor_create(data, out FactorHandle result);
        return result;
    }

    private static Factor Borrow(Pin pin, MatrixView data)
    {
        using (pin)
        {
            bk_factor_borrow(data, out FactorHandle result);
            result.Borrow(pin);
            return new(result);
        }
    }
}

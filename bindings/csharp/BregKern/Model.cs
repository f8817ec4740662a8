namespace BregKern;

/// <summary>
/// The map from raw points to rows of a factor. It never changes, and any number of threads may share it.
/// </summary>
public sealed class Model : IDisposable
{
    private readonly ModelHandle handle;

    internal Model(ModelHandle handle)
    {
        this.handle = handle;
        handle.Holds((long)InputColumns * OutputColumns);
    }

    /// <summary>How many numbers make a raw point.</summary>
    public int InputColumns => handle.Count(bk_model_input_columns);

    /// <summary>How many numbers make a mapped point.</summary>
    public int OutputColumns => handle.Count(bk_model_output_columns);

    /// <inheritdoc cref="Factor.Load"/>
    public static Model Load(ReadOnlySpan<byte> bytes)
    {
        bk_model_load(bytes.Length, bytes, out ModelHandle result);
        return new(result);
    }

    /// <summary>The model, in the format that every language shares.</summary>
    public byte[] Save() => handle.Bytes(bk_model_save);

    /// <summary>Maps each row. Inner products and distances between the results are the kernel's.</summary>
    public double[,] Transform(
        MatrixView points, KernelOptions? options = null, CancellationToken cancellationToken = default)
    {
        var result = new double[points.Rows, OutputColumns];
        Transform(points, MatrixView.Flat(result), options, cancellationToken);
        return result;
    }

    /// <summary>Maps one point.</summary>
    public double[] Transform(ReadOnlySpan<double> point, KernelOptions? options = null)
    {
        var result = new double[OutputColumns];
        Transform(MatrixView.RowMajor(point, 1, point.Length), result, options);
        return result;
    }

    /// <summary>Maps each row into memory of your own, row by row, which must not overlap the points.</summary>
    public void Transform(
        MatrixView points,
        Span<double> destination,
        KernelOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        ReadOnlySpan<double> room = Sized<double>(destination, (long)points.Rows * OutputColumns);
        if (room.Overlaps(points.Values))
        {
            throw new ArgumentException("destination overlaps the points", nameof(destination));
        }

        // An empty jagged array does not know its width.
        MatrixView data = points.Rows == 0 ? MatrixView.RowMajor([], 0, InputColumns) : points;
        bk_model_transform(handle, data, options, MatrixView.RowMajor(room, points.Rows, OutputColumns));
    }

    /// <summary>The mapped points as a factor: the form in which neighbours and clusters take new points.</summary>
    public Factor ToFactor(
        MatrixView points, KernelOptions? options = null, CancellationToken cancellationToken = default)
    {
        using var callbacks = new Callbacks(null, cancellationToken);
        bk_model_factor(handle, points, options, out FactorHandle result);
        return new(result);
    }

    /// <summary>Frees the model.</summary>
    public void Dispose() => handle.Dispose();
}

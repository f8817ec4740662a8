namespace BregKern.Interop;

/// <summary>The forms in which C functions hand back what a handle holds.</summary>
internal static class Results
{
    public delegate void ValueReader<in THandle, T>(THandle handle, out T result);

    public delegate void ArrayReader<in THandle, T>(THandle handle, long count, Span<T> result);

    public delegate void MatrixReader<in THandle>(THandle handle, MatrixView result);

    public delegate void Saver<in THandle>(THandle handle, long capacity, Span<byte> bytes, out long size);

    public static T Value<THandle, T>(THandle handle, ValueReader<THandle, T> read)
    {
        read(handle, out T result);
        return result;
    }

    public static int Count<THandle>(this THandle handle, ValueReader<THandle, long> read) =>
        checked((int)Value(handle, read));

    public static double Number<THandle>(this THandle handle, ValueReader<THandle, double> read) => Value(handle, read);

    public static string Text<THandle>(this THandle handle, ValueReader<THandle, nint> read) =>
        Marshal.PtrToStringUTF8(Value(handle, read))!;

    public static double[] Numbers<THandle>(this THandle handle, ArrayReader<THandle, double> read, int count) =>
        Filled(handle, read, count);

    public static long[] Integers<THandle>(this THandle handle, ArrayReader<THandle, long> read, int count) =>
        Filled(handle, read, count);

    public static T[] Filled<THandle, T>(THandle handle, ArrayReader<THandle, T> read, int count)
        where T : unmanaged
    {
        T[] result = Room<T>(count);
        read(handle, count, result);
        return result;
    }

    public static double[,] Matrix<THandle>(this THandle handle, MatrixReader<THandle> read, int rows, int columns)
    {
        var result = new double[rows, columns];
        read(handle, result);
        return result;
    }

    public static byte[] Bytes<THandle>(this THandle handle, Saver<THandle> save)
        where THandle : NativeHandle
    {
        lock (handle)
        {
            save(handle, 0, null, out long size);
            byte[] bytes = size <= Array.MaxLength
                ? Room<byte>((int)size)
                : throw new InvalidOperationException($"this takes {size} bytes to save, more than an array holds");
            save(handle, size, bytes, out _);
            return bytes;
        }
    }

    /// <summary>An array for C to fill, which therefore need not be cleared.</summary>
    public static T[] Room<T>(int count)
        where T : unmanaged => GC.AllocateUninitializedArray<T>(count);
}

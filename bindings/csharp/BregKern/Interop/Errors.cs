namespace BregKern.Interop;

/// <summary>Turns the C API's error codes into the exceptions that .NET has for them.</summary>
internal static class Errors
{
    public static void Check(int error)
    {
        if (error == BK_OK)
        {
            return;
        }

        if (error == BK_ERROR_CALLBACK)
        {
            Callbacks.Current?.ThrowIfFailed(); // C reports only that a callback gave up; this says why.
        }

        string message = bk_last_error();
        throw error switch
        {
            BK_ERROR_INVALID_ARGUMENT => new ArgumentException(message),
            BK_ERROR_TOO_LARGE => new ArgumentOutOfRangeException(null, message),
            BK_ERROR_OUT_OF_MEMORY => new InsufficientMemoryException(message),
            BK_ERROR_BAD_BYTES => new InvalidDataException(message),
            _ => new InvalidOperationException(message),
        };
    }
}

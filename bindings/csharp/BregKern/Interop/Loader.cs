using System.Reflection;

namespace BregKern.Interop;

/// <summary>Loads the native library as the runtime would, and explains a failure.</summary>
internal static class Loader
{
    public static void Register() => NativeLibrary.SetDllImportResolver(typeof(Loader).Assembly, Load);

    private static nint Load(string name, Assembly assembly, DllImportSearchPath? searchPath)
    {
        try
        {
            return NativeLibrary.Load(name, assembly, searchPath);
        }
        catch (Exception cause) when (cause is DllNotFoundException or BadImageFormatException)
        {
            throw new PlatformNotSupportedException(
                $"This BregKern package has no native library that loads on {RuntimeInformation.RuntimeIdentifier}. " +
                "Build the package on this platform with `cmake --build build --target package_csharp`. " +
                "The inner exception lists the files that were tried.",
                cause);
        }
    }
}

using System.Buffers;

namespace BregKern.Interop;

/// <summary>Memory that C has borrowed. As a SafeHandle it counts its borrowers, and the last one unpins it.</summary>
internal sealed unsafe class Pin(MemoryHandle memory) : SafeHandle(0, ownsHandle: true)
{
    public override bool IsInvalid => false;

    public static Pin Of(double[,] array) => new(new MemoryHandle(null, GCHandle.Alloc(array, GCHandleType.Pinned)));

    protected override bool ReleaseHandle()
    {
        memory.Dispose();
        return true;
    }
}

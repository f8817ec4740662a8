namespace BregKern.Interop;

/// <summary>The pinned_matrix of csharp.i.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly unsafe struct PinnedMatrix(double* data, MatrixView view)
{
    private readonly double* data = data;
    private readonly long rows = view.Rows;
    private readonly long columns = view.Columns;
    private readonly long rowStride = view.RowStride;
    private readonly long columnStride = view.ColumnStride;
}

using System.Buffers.Binary;
using System.Runtime.InteropServices;

namespace BregKern.Tests;

internal static class Arrays
{
    [Test]
    public static void EveryLayoutGivesTheSameMatrix()
    {
        double[,] matrix = { { 1, 2, 3 }, { 4, 5, 6 } };
        var fromOne = (double[,])Array.CreateInstance(typeof(double), [2, 3], [1, 1]);
        Array.Copy(matrix, fromOne, matrix.Length);

        Check(matrix);
        Check(fromOne);
        Check(Jagged(matrix));
        Check(new float[,] { { 1, 2, 3 }, { 4, 5, 6 } });
        Check(new float[][] { [1, 2, 3], [4, 5, 6] });
        Check(MatrixView.RowMajor(new double[] { 0, 1, 2, 3, 4, 5, 6 }.AsSpan(1), 2, 3));
        Check(MatrixView.ColumnMajor(stackalloc double[] { 1, 4, 2, 5, 3, 6 }, 2, 3));
        Check(MatrixView.Strided([1, 0, 2, 0, 3, 0, 0, 4, 0, 5, 0, 6], 2, 3, 7, 2));

        void Check(MatrixView view)
        {
            using var factor = new Factor(view);
            Near(matrix, factor.ToArray(), 0);
            var flat = new double[6];
            factor.CopyTo(flat);
            Near(Flat(matrix), flat, 0);
        }
    }

    [Test]
    public static void EveryFormOfIndicesGivesTheSameRows()
    {
        using var factor = new Factor(new double[,] { { 1 }, { 2 }, { 3 } });
        double[] expected = [3, 4];
        Near(expected, factor.Entries([0, 1], new[] { 2, 1 }));
        Near(expected, factor.Entries(new long[] { 0, 1 }, new[] { 0, 2, 1 }.AsSpan(1)));
        Near(expected, factor.Entries(new long[] { 0, 1, 9 }.AsSpan(..2), [.. new List<int> { 2, 1 }]));
        Assert.IsEmpty(factor.Entries([], []));
    }

    [Test]
    public static void RectangularArraysAndSpansAreNotCopied()
    {
        double[,] data = Noise(20_000, 8);
        var (rows, mapped) = (new long[20_000], new double[data.Length]);
        long before = GC.GetAllocatedBytesForCurrentThread();
        using var factor = Factor.Standardize(data);
        using Model model = factor.GetModel();
        model.Transform(data, mapped);
        Clustering.NormalizedMutualInformation(rows, rows);
        Assert.Less(GC.GetAllocatedBytesForCurrentThread() - before, 20_000);
    }

    [Test]
    public static void BadShapesAreNamed()
    {
        Rejects("row 1 has 1 elements, but row 0 has 2", () => _ = new Factor(new double[][] { [1, 2], [3] }));
        Rejects("row 1 has 3 elements", () => _ = new Factor(new float[][] { [1, 2], [3, 4, 5] }));
        Rejects("row 0 is null", () => _ = new Factor(new double[2][]));
        Rejects("rows is 0", () => _ = new Factor(default));
        Rejects("5 elements, but it must have 6", () => MatrixView.RowMajor(new double[5], 2, 3));
        Rejects("7 elements, but it must have 6", () => MatrixView.ColumnMajor(new double[7], 2, 3));
        Rejects("must have 4294967296", () => MatrixView.RowMajor([], 65536, 65536));
        Rejects("reach element 6", () => MatrixView.Strided(new double[6], 2, 3, 4, 1));
        Rejects("5 elements", () => Factor.Borrow(new double[5], 2, 3));
        Fails<ArgumentOutOfRangeException>("rows", () => MatrixView.RowMajor(new double[6], -2, -3));
        Fails<ArgumentOutOfRangeException>("rowStride", () => MatrixView.Strided(new double[6], 2, 3, -3, 1));
        Fails<ArgumentOutOfRangeException>("the limit is", () => Factor.Identity(int.MaxValue));
    }

    [Test]
    public static void ShortArraysNeverReachC()
    {
        double[,] data = Noise(3, 2);
        using var factor = new Factor(data);
        using var set = new ConstraintSet();
        using var solver = new Solver(factor, set);
        using Model model = factor.GetModel();
        Relation[] two = [Relation.Equal, Relation.Equal];
        (string Name, TestDelegate Call)[] calls =
        [
            ("j", () => factor.Entries([0, 1], [0])),
            ("j", () => factor.SquaredDistances([0, 1], [0])),
            ("j", () => factor.PairScores([0, 1], [0], 1)),
            ("j", () => solver.Entries([0, 1], [0])),
            ("j", () => solver.SquaredDistances([0, 1], [0])),
            ("similar", () => factor.PairThreshold([0, 1], [1, 2], [true])),
            ("weights", () => Factor.Combine([factor, factor], [1])),
            ("destination", () => factor.CopyTo([0])),
            ("destination", () => model.Transform(data, [0])),
            ("relations", () => set.AddDistances([0, 1], [1, 2], [Relation.Equal], [1, 1])),
            ("bounds", () => set.AddEntries([0, 1], [1, 2], two, [1])),
            ("weights", () => set.AddDistances([0, 1], [1, 2], two, [1, 1], [1])),
            ("k", () => set.AddDifferences([0, 1], [1, 2], [2], two, [1, 1])),
            ("scales", () => set.AddVectors(data, Relation.Equal, 1, scales: [1])),
            ("values", () => set.AddSparse([0, 1], [1, 2], [1], Relation.Equal, 1)),
            ("margins", () => set.AddTriplets(factor, [0, 1], [1, 2], [2, 0], [1])),
            ("similar", () => set.AddPairs(factor, [0, 1], [1, 2], [true])),
            ("labels", () => Solver.Learn(data, [0])),
            ("second", () => Clustering.NormalizedMutualInformation([0, 1], [0])),
            ("y", () => Divergence.LogDet.Between([1, 2], [1])),
        ];
        foreach (var (name, call) in calls)
        {
            Rejects($"{name} has 1 elements", call);
        }

        Assert.AreEqual(0, set.Count);
    }

    [Test]
    public static void NullsAreNamed()
    {
        using var factor = Factor.Identity(2);
        Fails<ArgumentNullException>("matrix", () => _ = new Factor((double[,])null!));
        Fails<ArgumentNullException>("rows", () => _ = new Factor((double[][])null!));
        Fails<ArgumentNullException>("values", () => factor.Entries((int[])null!, [0]));
        Fails<ArgumentNullException>("constraints", () => _ = new Solver(factor, null!));
        Fails<ArgumentNullException>("factors", () => Factor.Combine([factor, null!]));
        Fails<ArgumentNullException>("kernel", () => Factor.FromFunction(2, null!, 1));
    }

    [Test]
    public static void BadValuesAreNamed()
    {
        using var factor = Factor.Identity(2);
        using var constraints = new ConstraintSet();
        Rejects("data", () => _ = new Factor(new double[,] { { 1, double.NaN } }));
        Rejects("relation", () => constraints.AddTrace((Relation)7, 1));
        Rejects("j[0] is 2", () => factor.Entries([0], [2]));
        Library.CountMessagesFrom(1);
        Rejects("j[1] is 3", () => factor.Entries([0], [2]));
        Library.CountMessagesFrom(0);
    }

    [Test]
    public static void DoublesInTheWrongByteOrderAreJustOtherNumbers()
    {
        double[] values = [1, BitConverter.Int64BitsToDouble(0x3FF000000000F87F)];
        Span<long> bits = MemoryMarshal.Cast<double, long>(values.AsSpan());
        BinaryPrimitives.ReverseEndianness(bits, bits);
        using var finite = new Factor(MatrixView.RowMajor(values.AsSpan(..1), 1, 1));
        Assert.AreEqual(values[0], finite.ToArray()[0, 0]);
        Rejects("finite", () => _ = new Factor(MatrixView.RowMajor(values, 1, 2)));
    }
}

namespace BregKern.Tests;

/// <summary>
/// Every language reads the files of tests/saved and writes the same bytes, so each reads the others'.
/// </summary>
internal static class Storage
{
    private const string Folder = "tests/saved/v1/";

    [Test]
    public static void FilesFromCMapPointsAlike()
    {
        double[,] points = ReadCsv(Folder + "points.csv"), mapped = ReadCsv(Folder + "mapped.csv");
        using var model = Model.Load(Bytes("model"));
        using var factor = Factor.Load(Bytes("factor"));
        using var constraints = ConstraintSet.Load(Bytes("constraints"));
        using var solver = Solver.Load(Bytes("solver"));
        using Model solved = solver.GetModel();

        Near(mapped, model.Transform(points));
        Near(mapped, solved.Transform(points));
        Near(mapped, factor.ToArray());
        Assert.AreEqual(36, constraints.Count);
        Assert.AreEqual((SolveStatus.Optimal, Divergence.VonNeumann), (solver.Status, solver.Divergence));
        Assert.AreEqual(Bytes("model"), model.Save());
        Assert.AreEqual(Bytes("factor"), factor.Save());
        Assert.AreEqual(Bytes("constraints"), constraints.Save());
        Assert.AreEqual(Bytes("solver"), solver.Save());
    }

    [Test]
    public static void ASavedSolverKeepsItsOptions()
    {
        using Solver original = Samples.Solved(new() { MaxIterations = 1 }), loaded = Solver.Load(original.Save());
        Assert.AreEqual(SolveStatus.IterationLimit, loaded.Solve());
        Assert.AreEqual(2, loaded.Iterations);
    }

    [Test]
    public static void BadBytesAreRejected()
    {
        byte[] good = Bytes("model"), flipped = [.. good];
        flipped[^20] ^= 1;
        byte[] wrongByteOrder = [.. good.Chunk(8).SelectMany(Enumerable.Reverse)];
        foreach (byte[] bad in new[] { [], good[..^1], flipped, wrongByteOrder, Bytes("factor") })
        {
            Assert.Throws<InvalidDataException>(() => Model.Load(bad));
        }
    }

    private static byte[] Bytes(string name) => File.ReadAllBytes(Folder + name + ".bk");
}

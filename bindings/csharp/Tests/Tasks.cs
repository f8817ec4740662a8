namespace BregKern.Tests;

internal static class Tasks
{
    [Test]
    public static void NeighborsMatchASort()
    {
        double[,] points = Noise(30, 4), fresh = Noise(5, 4, seed: 2);
        using Factor factor = new(points), queries = new(fresh);
        var (rows, distances) = factor.Neighbors(3, queries);
        foreach (int query in Range(5))
        {
            double[] all = [.. Jagged(points).Select(point => SquaredDistance(point, Row(fresh, query)))];
            Assert.AreEqual(Range(30).OrderBy(row => all[row]).Take(3), Range(3).Select(place => rows[query, place]));
            Near(all.Order().Take(3).ToArray(), Row(distances, query));
        }

        Assert.AreEqual(Range(30)[1..].MinBy(row => SquaredDistance(points, 0, row)), factor.Neighbors(1).Rows[0, 0]);
        Assert.AreEqual(Range(5).Select(query => rows[query, 0]), factor.Classify(Range(30), queries, k: 1));
    }

    [Test]
    public static void PairsAreScoredAgainstAThreshold()
    {
        using var factor = new Factor(new double[,] { { 0 }, { 1 }, { 4 } });
        var (threshold, accuracy) = factor.PairThreshold([0, 0, 1], [1, 2, 2], [true, false, false]);
        Assert.That(threshold, Is.InRange(1.0, 9.0));
        Assert.AreEqual(1, accuracy);
        Near(new[] { 0.6, -0.6 }, factor.PairScores([0, 0], [1, 2], threshold: 4));
    }

    [Test]
    public static void KMeansFindsTwoGroups()
    {
        using Factor factor = new(new double[,] { { 0 }, { 2 }, { 10 }, { 14 } });
        using Factor fresh = new(new double[,] { { 9 }, { 3 } });
        using Clustering drawn = Clustering.KMeans(factor, 2);
        using Clustering started = Clustering.KMeans(factor, new double[,] { { 0 }, { 3 } });

        Near(10, drawn.Inertia);
        Near(1, Clustering.NormalizedMutualInformation(drawn.GetLabels(), [7, 7, 5, 5]));
        Near(new double[,] { { 1 }, { 12 } }, started.GetCenters());
        Assert.AreEqual(new[] { 1, 0 }, started.Assign(fresh));
    }

    [Test]
    public static void AnArchIsLaidFlat()
    {
        var (points, sheet) = Samples.Arch();
        using var factor = new Factor(points);
        var flat = Unfolding.Of(factor);

        Assert.AreEqual(SolveStatus.Optimal, flat.Status);
        Near(1, Math.Sqrt(SquaredDistance(flat.Embedding, 0, 199) / SquaredDistance(sheet, 0, 199)), 0.05);
        Assert.Greater(flat.Eigenvalues[..2].Sum(), 0.98 * flat.Eigenvalues.Sum());
        Assert.AreEqual(1, flat.Pieces);
        Assert.That(flat.Distortion, Is.GreaterThan(0).And.LessThan(0.05));
    }
}

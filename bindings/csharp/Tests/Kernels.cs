namespace BregKern.Tests;

internal static class Kernels
{
    private static readonly double[,] Points = Noise(12, 3);

    [Test]
    public static void BuiltInKernelsMatchTheirFormulas()
    {
        double[,] gram = Gram(Points);
        using var points = new Factor(Points);
        using Factor linear = points.Linear(12), cubic = points.Polynomial(12, degree: 3, offset: 2);
        using Factor rbf = points.Rbf(12, gamma: 0.7), usual = points.Rbf(12);
        using Factor rough = points.Rbf(12, 0.7, tolerance: 0.3);

        Near(gram, Kernel(linear));
        Near(Table(12, 12, (i, j) => Math.Pow(gram[i, j] + 2, 3)), Kernel(cubic));
        Near(Rbf(0.7), Kernel(rbf));
        Near(Rbf(points.GetDefaultGamma()), Kernel(usual));
        Assert.Less(rough.Columns, rbf.Columns);
        Assert.AreEqual(3, linear.GetRank());
    }

    [Test]
    public static void MatricesAreFactoredAndKernelsCombined()
    {
        using Factor first = Factor.FromMatrix(Rbf(1)), second = new(Points), cut = Factor.FromMatrix(Rbf(1), rank: 2);
        using var sum = Factor.Combine([first, second], [2, 3]);
        double[,] rbf = Rbf(1), gram = Gram(Points);

        Near(Table(12, 12, (i, j) => (2 * rbf[i, j]) + (3 * gram[i, j])), Kernel(sum));
        Assert.AreEqual(2, cut.Columns);
    }

    [Test]
    public static void AFunctionOnItemsIsAKernel()
    {
        string[] words = ["kernel", "colonel", "matrix", "metric", "größe"];
        using var factor = Factor.FromFunction(words, SharedLetters, rank: 5);
        using Model model = factor.GetModel();
        double[] asNew = [.. factor.GetLandmarks().Select(landmark => SharedLetters(words[3], words[landmark]))];

        Near(Table(5, 5, (i, j) => SharedLetters(words[i], words[j])), Kernel(factor));
        Near(Row(factor.ToArray(), 3), model.Transform(asNew));

        static double SharedLetters(string x, string y) => x.Intersect(y).Count();
    }

    [Test]
    public static void ComponentsKeepTheCentredKernel()
    {
        double[] means = [.. Jagged(Transpose(Points)).Select(column => column.Average())];
        double[,] centred = Gram(Table(12, 3, (i, j) => Points[i, j] - means[j]));
        using var points = new Factor(Points);
        var (scores, eigenvalues, trace) = points.Components(3);
        using (scores)
        {
            Near(centred, Kernel(scores));
            Near(Trace(centred), trace);
            Near(trace, eigenvalues.Sum());
        }
    }

    private static double[,] Rbf(double gamma) =>
        Table(12, 12, (i, j) => Math.Exp(-gamma * SquaredDistance(Points, i, j)));
}

namespace BregKern.Tests;

internal static class Correlations
{
    private const double InvalidDistance = 0.5277904636;

    [Test]
    public static void TheNearestMatrixIsFound()
    {
        var nearest = NearestCorrelation.Of(Samples.Invalid);
        Assert.AreEqual(SolveStatus.Optimal, nearest.Status);
        Near(InvalidDistance, nearest.Distance, 1e-5);
        Near(new[,] { { 1, 0.7607, 0.1573 }, { 0.7607, 1, 0.7607 }, { 0.1573, 0.7607, 1 } }, nearest.Matrix, 1e-3);
        Rejects("square", () => NearestCorrelation.Of(Noise(2, 3)));
    }

    [Test]
    public static void AProblemDescribesItsLastSolve()
    {
        using var problem = new CorrelationProblem(Samples.Invalid);
        Assert.AreEqual(SolveStatus.Optimal, problem.Solve());
        Assert.AreEqual(SolveStatus.Optimal, problem.Status);
        Near(InvalidDistance, problem.Distance, 1e-5);
        Near(1 - 0.7607, problem.GetLargestChange(), 1e-3);
        Near(0, problem.Gap, 1e-6);
        Assert.Greater(problem.Iterations, 0);
        StringAssert.Contains("optimal", problem.Summary.ToLowerInvariant());
    }

    [Test]
    public static void EverySetterHasItsEffect()
    {
        var corner = new bool[3, 3];
        corner[0, 2] = corner[2, 0] = true;
        Near(new[] { 1, Math.Sqrt(0.5), 0 }, FirstRow(problem => problem.SetFixed(corner)), 1e-3);
        Near(new double[] { 1, 1, 1 }, FirstRow(problem => problem.SetEntryWeights(Samples.Invalid)), 1e-2);
        Near(0.5, FirstRow(problem => problem.SetLowerBounds(Table(3, 3, (_, _) => 0.5)))[2], 1e-4);
        Near(0.6, FirstRow(problem => problem.SetUpperBounds(Table(3, 3, (_, _) => 0.6)))[1], 1e-4);
        Assert.Greater(FirstRow(problem => problem.SetVariableWeights([100, 100, 1]))[1], 0.95);
        Assert.LessOrEqual(FirstRow(problem => problem.SetMinEigenvalue(0.5))[1], 0.5);

        static double[] FirstRow(Action<CorrelationProblem> refine)
        {
            using var problem = new CorrelationProblem(Samples.Invalid);
            refine(problem);
            problem.Solve();
            return Row(problem.GetMatrix(), 0);
        }
    }

    [Test]
    public static void ACovarianceKeepsItsVariancesAndGapsAreCounted()
    {
        using var problem = new CorrelationProblem(new[,] { { 4, 7, double.NaN }, { 7, 9, 0 }, { double.NaN, 0, 1 } });
        problem.SetCovariance(true);
        problem.Solve();
        Near(new double[] { 4, 6, 0 }, Row(problem.GetMatrix(), 0), 1e-2);
        Assert.AreEqual(1, problem.MissingCount);
    }

    [Test]
    public static void AFactorGivesAFactorOfLimitedRank()
    {
        using var factor = new Factor(Noise(10, 4));
        using var problem = new CorrelationProblem(factor);
        problem.SetRank(2);
        Assert.AreEqual(SolveStatus.LocalOptimum, problem.Solve());
        using Factor result = problem.GetFactor();

        Assert.AreEqual(2, result.Columns);
        Near(Enumerable.Repeat(1.0, 10).ToArray(), result.Entries(Range(10), Range(10)));
        Near(Kernel(result), problem.GetMatrix());
    }

    [Test]
    public static void APublishedMatrixIsAtItsKnownDistance() =>
        Near(0.0550510587, NearestCorrelation.Of(Samples.Public("correlation/usgs13.csv")).Distance, 1e-5);
}

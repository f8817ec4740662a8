namespace BregKern.Tests;

internal static class Callbacks
{
    private delegate void LongCall(IProgress<SolveProgress>? progress, CancellationToken cancellationToken);

    [Test]
    public static void AnExceptionInProgressReachesTheCaller() =>
        ForEachLongCall(call =>
        {
            var thrown = new FormatException();
            Assert.AreSame(thrown, Assert.Throws<FormatException>(() => call(new Watcher(_ => throw thrown), default)));
        });

    [Test]
    public static void ATokenCancelsDuringAndBeforeACall() =>
        ForEachLongCall(call =>
        {
            using var source = new CancellationTokenSource();
            int reports = 0;
            var watcher = new Watcher(_ =>
            {
                reports++;
                source.Cancel();
            });
            var during = Assert.Throws<OperationCanceledException>(() => call(watcher, source.Token));
            Assert.Throws<OperationCanceledException>(() => call(watcher, source.Token));
            Assert.AreEqual(source.Token, during.CancellationToken);
            Assert.AreEqual(1, reports);
        });

    [Test]
    public static void ACancelledSolverGoesOn()
    {
        using Solver solver = Samples.Unsolved(), uninterrupted = Samples.Solved();
        using var source = new CancellationTokenSource();
        Assert.Throws<OperationCanceledException>(() => solver.Solve(new Watcher(_ => source.Cancel()), source.Token));
        Assert.AreEqual(SolveStatus.Cancelled, solver.Status);
        var cancelFromAnotherThread = new Watcher(_ => Assert.That(Task.Run(solver.Cancel).Wait(60_000)));
        Assert.AreEqual(SolveStatus.Cancelled, solver.Solve(cancelFromAnotherThread));
        Assert.AreEqual(SolveStatus.Optimal, solver.Solve());
        Near(1, solver.Objective / uninterrupted.Objective, 1e-5);
    }

    [Test]
    public static void ProgressMayReadItsSolverAndRunOthers()
    {
        using Solver solver = Samples.Unsolved();
        List<SolveProgress> reports = [];
        solver.Solve(new Watcher(now =>
        {
            reports.Add(now);
            Assert.AreEqual(200, solver.GetMultipliers().Length);
            Rejects("middle of a solve", () => solver.Step());
            Samples.Solved().Dispose();
        }));

        Assert.AreEqual(Range((int)solver.Iterations + 1)[1..], reports.Select(now => now.Iterations).Except([0]));
        Near(1, reports[^1].Objective / solver.Objective, 1e-3);
        Assert.Less(reports[^1].Gap, reports[0].Gap);
    }

    [Test]
    public static void AKernelFunctionCanFailOrBeCancelled()
    {
        using var source = new CancellationTokenSource();
        Fails<FormatException>(
            "mine", () => Factor.FromFunction(Range(9), (_, _) => throw new FormatException("mine"), 3));
        Assert.Throws<OperationCanceledException>(
            () => Factor.FromFunction(9, Cancel, 3, cancellationToken: source.Token));
        Assert.Throws<ArgumentException>(() => Factor.FromFunction(Range(9), (_, _) => double.NaN, 3));

        void Cancel(ReadOnlySpan<long> i, ReadOnlySpan<long> j, Span<double> values) => source.Cancel();
    }

    [Test]
    public static void ATokenEndsWorkThatHasNoPartialResult()
    {
        using var points = new Factor(Noise(300_000, 16));
        using var source = new CancellationTokenSource(100);
        var during = Assert.Throws<OperationCanceledException>(() => points.Neighbors(1, null, null, source.Token));
        Assert.AreEqual(source.Token, during.CancellationToken);
        Fails<FormatException>(
            "mine", () => Unfolding.Of(points, progress: new Watcher(_ => throw new FormatException("mine"))));
    }

    private static void ForEachLongCall(Action<LongCall> check)
    {
        var (data, labels) = Samples.Classes();
        using var points = new Factor(Samples.Arch().Points);
        using Solver solver = Samples.Unsolved(), loaded = Solver.Load(solver.Save());
        using var problem = new CorrelationProblem(Samples.Invalid);
        check((progress, token) => Solver.Learn(data, labels, null, progress, token));
        check((progress, token) => solver.Step(progress, token));
        check((progress, token) => solver.Solve(progress, token));
        check((progress, token) => loaded.Solve(progress, token));
        check((progress, token) => Clustering.KMeans(points, 5, 10, null, progress, token));
        check((progress, token) => Clustering.KMeans(points, Noise(5, 3), null, progress, token));
        check((progress, token) => Unfolding.Of(points, 8, 2, null, progress, token));
        check((progress, token) => NearestCorrelation.Of(Samples.Invalid, null, progress, token));
        check((progress, token) => problem.Solve(null, progress, token));
    }
}

namespace BregKern.Tests;

internal static class Threads
{
    private const int Hosts = 8;

    [Test]
    public static void EightSolvesAtOnceMatchTheSameSolvesAlone()
    {
        var (data, labels) = Samples.Classes(3000, 128);
        double[,] noise = Noise(500, 500);
        double[,] invalid = Table(500, 500, (i, j) => i == j ? 1 : noise[Math.Min(i, j), Math.Max(i, j)]);
        double[][] alone = [Solve(0), Solve(1)];
        AtOnce(host => Near(alone[host % 2], Solve(host % 2), 0));

        double[] Solve(int seed)
        {
            var options = new KernelOptions { Threads = 2, Seed = seed };
            using var solver = Solver.Learn(data, labels, options);
            var nearest = NearestCorrelation.Of(invalid, options);
            Assert.AreEqual((SolveStatus.Optimal, SolveStatus.Optimal), (solver.Status, nearest.Status));
            return [.. Flat(solver.GetB()), .. Row(nearest.Matrix, 7)];
        }
    }

    [Test]
    public static void ThreadsMayShareAnyObject()
    {
        using Solver solver = Samples.Unsolved(), alone = Samples.Solved();
        using Model model = alone.GetModel();
        using ConstraintSet constraints = new(), left = new(), right = new();
        double[,] data = Samples.Classes().Data, mapped = model.Transform(data);
        AtOnce(host =>
        {
            for (int round = 0; round < 500; round++)
            {
                constraints.AddDistance(host, round, Relation.AtMost, 1);
                (host % 2 == 0 ? left : right).Append(host % 2 == 0 ? right : left);
            }

            Assert.AreEqual(SolveStatus.Optimal, solver.Solve());
            Near(1, solver.Objective / alone.Objective, 1e-5);
            Near(mapped, model.Transform(data), 0);
        });
        Assert.AreEqual(Hosts * 500, constraints.ToArray().Distinct().Count());
    }

    [Test]
    public static void EachThreadGetsItsOwnErrors()
    {
        using var factor = Factor.Identity(1);
        AtOnce(host => Array.ForEach(Range(20), _ => AskFor(host + 1)));

        void AskFor(int row) => Rejects($"is {row},", () => factor.Entries([row], [0]));
    }

    // Threads of their own, with the default stack size.
    private static void AtOnce(Action<int> work)
    {
        using var start = new Barrier(Hosts);
        Task.WaitAll(
            [.. Range(Hosts).Select(host => Task.Factory.StartNew(() => Run(host), TaskCreationOptions.LongRunning))]);

        void Run(int host)
        {
            start.SignalAndWait();
            work(host);
        }
    }
}

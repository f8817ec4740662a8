namespace BregKern.Tests;

internal static class Samples
{
    /// <summary>Higham's example of an invalid correlation matrix.</summary>
    public static double[,] Invalid => new double[,] { { 1, 1, 0 }, { 1, 1, 1 }, { 0, 1, 1 } };

    /// <summary>Three classes that only the first column tells apart.</summary>
    public static (double[,] Data, int[] Labels) Classes(int rows = 90, int columns = 6)
    {
        double[,] noise = Noise(rows, columns);
        double[,] data = Table(rows, columns, (i, j) => j == 0 ? (i % 3) + (0.1 * noise[i, j]) : 5 * noise[i, j]);
        return (data, [.. Range(rows).Select(i => i % 3)]);
    }

    public static Solver Unsolved(KernelOptions? options = null)
    {
        var (data, labels) = Classes();
        using var factor = Factor.Standardize(data);
        using var constraints = new ConstraintSet();
        constraints.AddLabels(factor, labels, pairs: 200);
        return new Solver(factor, constraints, options);
    }

    public static Solver Solved(KernelOptions? options = null)
    {
        Solver solver = Unsolved(options);
        solver.Solve();
        return solver;
    }

    /// <summary>Points on a half cylinder, with their place on the flat sheet.</summary>
    public static (double[][] Points, double[,] Sheet) Arch()
    {
        double[,] noise = Noise(200, 2);
        double[,] sheet = Table(200, 2, (i, j) => (j == 0 ? i / 8 * 0.125 : i % 8 * 0.125) + (0.02 * noise[i, j]));
        double[][] points = [.. Jagged(sheet).Select(at => new[] { Math.Cos(at[0]), Math.Sin(at[0]), at[1] })];
        return (points, sheet);
    }

    public static double[,] Public(string file) =>
        Environment.GetEnvironmentVariable("BREGKERN_DATA") is string folder
            ? ReadCsv(Path.Combine(folder, file))
            : throw new IgnoreException("BREGKERN_DATA is not set");
}

/// <summary>Unlike Progress&lt;T&gt;, runs on the solving thread.</summary>
internal sealed class Watcher(Action<SolveProgress> report) : IProgress<SolveProgress>
{
    public void Report(SolveProgress value) => report(value);
}

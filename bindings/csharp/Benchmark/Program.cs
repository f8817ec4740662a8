// The .NET side of examples/benchmarks/suites/interfaces.py, which describes the protocol.
using System.Diagnostics;
using System.Globalization;
using System.Runtime.InteropServices;
using BregKern;

double[,] points = Matrix("points"), queries = Matrix("queries"), invalid = Matrix("invalid"), sheet = Matrix("sheet");
double[][] nested = [.. Numbers("points").Chunk(points.GetLength(1))];
long[] labels = Integers("labels"), i = Integers("i"), j = Integers("j");
Relation[] relations = Array.ConvertAll(Integers("relations"), sign => (Relation)sign);
double[] bounds = Numbers("bounds");

var options = new KernelOptions { Threads = 1, Seed = Integers("seed")[0] };
using var learned = Solver.Learn(points, labels, options);
using Model model = learned.GetModel();

Dictionary<string, Func<double>> jobs = new()
{
    ["labels"] = () => ReadFit(Solver.Learn(points, labels, options)),
    ["logdet"] = Solving(Divergence.LogDet, Numbers("logdet")),
    ["vonneumann"] = Solving(Divergence.VonNeumann, Numbers("vonneumann")),
    ["frobenius"] = Solving(Divergence.Frobenius, Numbers("frobenius")),
    ["transform"] = () => model.Transform(points, options)[0, 0],
    ["nested"] = () => model.Transform(nested, options)[0, 0],
    ["distances"] = On(points, factor => factor.SquaredDistances(i, j, options)[0]),
    ["rbf"] = On(points, factor => ReadRows(factor.Rbf(51, options: options))),
    ["components"] = On(points, factor => ReadRows(factor.Components(2, options).Scores)),
    ["kmeans"] = On(points, factor => Using(Clustering.KMeans(factor, 7, 1, options), ReadClusters)),
    ["neighbors"] = On(points, factor =>
        Using(Factor.Borrow(queries), asked => factor.Neighbors(5, asked, options).SquaredDistances[0, 0])),
    ["correlation"] = () => NearestCorrelation.Of(invalid, options).Distance,
    ["unfold"] = On(sheet, factor => Unfolding.Of(factor, options: options).Embedding[0, 0]),
    ["save"] = On(points, factor => ReadRows(Factor.Load(factor.Save()))),
};

while (Console.ReadLine()?.Split(' ') is [string name, string repeats])
{
    Func<double> job = jobs[name];
    double result = 0;
    long start = Stopwatch.GetTimestamp();
    for (int left = int.Parse(repeats, CultureInfo.InvariantCulture); left > 0; left--)
    {
        result = job();
    }

    Console.WriteLine(FormattableString.Invariant($"{Stopwatch.GetElapsedTime(start).TotalSeconds} {result}"));
}

Func<double> Solving(Divergence divergence, double[] weights) => On(points, factor =>
{
    using var constraints = new ConstraintSet();
    constraints.AddDistances(i, j, relations, bounds, weights);
    var solver = new Solver(factor, constraints, options with { Divergence = divergence });
    solver.Solve();
    return ReadFit(solver);
});

double[] Read(string name) => MemoryMarshal.Cast<byte, double>(File.ReadAllBytes(Path.Combine(args[0], name))).ToArray();

double[] Numbers(string name) => Read(name)[2..];

long[] Integers(string name) => Array.ConvertAll(Numbers(name), value => (long)value);

double[,] Matrix(string name)
{
    double[] values = Read(name);
    var matrix = new double[(int)values[0], (int)values[1]];
    Buffer.BlockCopy(values, 2 * sizeof(double), matrix, 0, Buffer.ByteLength(matrix));
    return matrix;
}

static Func<double> On(double[,] input, Func<Factor, double> job) => () => Using(Factor.Borrow(input), job);

static double ReadRows(Factor factor) => Using(factor, rows => rows.ToArray()[0, 0]);

static double ReadFit(Solver solver) => Using(solver, fit =>
{
    ReadRows(fit.GetFactor());
    return fit.Objective;
});

static double ReadClusters(Clustering clustering)
{
    _ = clustering.GetLabels();
    return clustering.Inertia;
}

static double Using<T>(T made, Func<T, double> read)
    where T : IDisposable
{
    using (made)
    {
        return read(made);
    }
}

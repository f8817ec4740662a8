// The .NET side of examples/benchmarks/suites/csharp_binding.py, which writes the inputs to the folder args[0].
// For each name that it reads, it makes that call once, and prints the seconds and one number from the result.
using System.Diagnostics;
using System.Runtime.InteropServices;
using BregKern;

const int Columns = 64;
double[,] points = Matrix("points", Columns), few = Matrix("few", Columns);
double[,] invalid = Matrix("invalid", 500), roll = Matrix("roll", 3);
long[] labels = Read<long>("labels"), i = Read<long>("i"), j = Read<long>("j");
int[] narrowI = Array.ConvertAll(i, row => (int)row), narrowJ = Array.ConvertAll(j, row => (int)row);
double[][] jagged = [.. Read<double>("points").Chunk(Columns)];
var buffer = new double[points.Length];

var options = new KernelOptions { Threads = 1 };
var progress = new Progress<SolveProgress>(_ => { });
using var source = new CancellationTokenSource();
using Factor factor = new(points), small = new(few), sheet = new(roll);
using var learned = Solver.Learn(points, labels, options);
using Model model = learned.GetModel();
byte[] saved = factor.Save();

Dictionary<string, Func<double>> calls = new()
{
    ["Learn"] = () => Using(Solver.Learn(points, labels, options), solver => solver.Objective),
    ["Learn, with progress and a token"] = () =>
        Using(Solver.Learn(points, labels, options, progress, source.Token), solver => solver.Objective),
    ["NearestCorrelation"] = () => NearestCorrelation.Of(invalid, options).Distance,
    ["KMeans"] = () => Using(Clustering.KMeans(small, 10, 3, options), clustering => clustering.Inertia),
    ["Neighbors"] = () => small.Neighbors(5, null, options).SquaredDistances[0, 0],
    ["Rbf"] = () => Using(small.Rbf(200, options: options), rbf => rbf.Entries([0], [1])[0]),
    ["Unfolding"] = () => Unfolding.Of(sheet, options: options).Distortion,
    ["Transform"] = () => model.Transform(points, options)[0, 0],
    ["Transform, into a span"] = () =>
    {
        model.Transform(points, buffer, options);
        return buffer[0];
    },
    ["SquaredDistances"] = () => factor.SquaredDistances(i, j, options)[0],
    ["new Factor"] = () => Using(new Factor(points), copy => copy.Rows),
    ["ToArray"] = () => factor.ToArray()[0, 0],
    ["Save"] = () => factor.Save().Length,
    ["Load"] = () => Using(Factor.Load(saved), loaded => loaded.Rows),
    ["Learn, from double[][]"] = () => Using(Solver.Learn(jagged, labels, options), solver => solver.Objective),
    ["Transform, from double[][]"] = () => model.Transform(jagged, options)[0, 0],
    ["SquaredDistances, from int[]"] = () => factor.SquaredDistances(narrowI, narrowJ, options)[0],
};

while (Console.ReadLine() is string name)
{
    long start = Stopwatch.GetTimestamp();
    double result = calls[name]();
    Console.WriteLine(FormattableString.Invariant($"{Stopwatch.GetElapsedTime(start).TotalSeconds} {result}"));
}

T[] Read<T>(string name)
    where T : struct => MemoryMarshal.Cast<byte, T>(File.ReadAllBytes(Path.Combine(args[0], name))).ToArray();

double[,] Matrix(string name, int columns)
{
    double[] values = Read<double>(name);
    var matrix = new double[values.Length / columns, columns];
    Buffer.BlockCopy(values, 0, matrix, 0, Buffer.ByteLength(values));
    return matrix;
}

static double Using<T>(T made, Func<T, double> read)
    where T : IDisposable
{
    using (made)
    {
        return read(made);
    }
}

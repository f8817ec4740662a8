// Learns a kernel from labelled points, and repairs a correlation matrix. docs/csharp.md says how to run it.
using BregKern;

var random = new Random(1);
var (data, labels) = Draw(300);
var (newData, newLabels) = Draw(300);

using var solver = Solver.Learn(data, labels);
using var model = solver.GetModel();
Console.WriteLine(solver.Summary);

using var standardized = Factor.Standardize(data);
using var unlearned = standardized.GetModel();
Console.WriteLine($"New points classified correctly before learning: {Accuracy(unlearned)}%");
Console.WriteLine($"New points classified correctly after learning: {Accuracy(model)}%");

double[,] invalid = { { 1, 1, 0 }, { 1, 1, 1 }, { 0, 1, 1 } };
var nearest = NearestCorrelation.Of(invalid);
Console.WriteLine($"The nearest correlation matrix ({nearest.Status}) is {nearest.Distance:F4} away:");
for (int row = 0; row < 3; row++)
{
    Console.WriteLine($"  {nearest.Matrix[row, 0]:F3} {nearest.Matrix[row, 1]:F3} {nearest.Matrix[row, 2]:F3}");
}

// Three classes that differ in the first of twenty columns.
(double[][] Points, int[] Classes) Draw(int count)
{
    int[] classes = random.GetItems([0, 1, 2], count);
    return ([.. classes.Select(Point)], classes);
}

double[] Point(int label) =>
    [label + (0.3 * random.NextDouble()), .. Enumerable.Range(0, 19).Select(_ => random.NextDouble())];

int Accuracy(Model map)
{
    using Factor known = map.ToFactor(data), queries = map.ToFactor(newData);
    long[] predicted = known.Classify(labels, queries);
    return 100 * predicted.Where((label, at) => label == newLabels[at]).Count() / predicted.Length;
}

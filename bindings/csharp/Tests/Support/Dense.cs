using System.Globalization;

namespace BregKern.Tests;

/// <summary>Plain loops, to check the library against.</summary>
internal static class Dense
{
    public static double[,] Table(int rows, int columns, Func<int, int, double> entry)
    {
        var table = new double[rows, columns];
        for (int i = 0; i < rows; i++)
        {
            for (int j = 0; j < columns; j++)
            {
                table[i, j] = entry(i, j);
            }
        }

        return table;
    }

    public static double[,] Noise(int rows, int columns, int seed = 1)
    {
        var random = new Random(seed);
        return Table(rows, columns, (_, _) => (2 * random.NextDouble()) - 1);
    }

    public static int[] Range(int count) => [.. Enumerable.Range(0, count)];

    public static double[] Flat(double[,] matrix) => [.. matrix.Cast<double>()];

    public static double[] Row(double[,] matrix, long i) => [.. Range(matrix.GetLength(1)).Select(j => matrix[i, j])];

    public static double[][] Jagged(double[,] matrix) => [.. Range(matrix.GetLength(0)).Select(i => Row(matrix, i))];

    public static double[,] Transpose(double[,] matrix) =>
        Table(matrix.GetLength(1), matrix.GetLength(0), (i, j) => matrix[j, i]);

    public static double[,] Product(double[,] left, double[,] right) =>
        Table(left.GetLength(0), right.GetLength(1), (i, j) => Row(left, i).Select((x, k) => x * right[k, j]).Sum());

    public static double[,] Gram(double[,] rows) => Product(rows, Transpose(rows));

    public static double[,] Kernel(Factor factor) => Gram(factor.ToArray());

    public static double Trace(double[,] matrix) => Range(matrix.GetLength(0)).Sum(i => matrix[i, i]);

    public static double SquaredDistance(double[] x, double[] y) => x.Zip(y, (a, b) => (a - b) * (a - b)).Sum();

    public static double SquaredDistance(double[,] rows, long i, long j) => SquaredDistance(Row(rows, i), Row(rows, j));

    public static double Parse(string number) =>
        number == "inf" ? double.PositiveInfinity : double.Parse(number, CultureInfo.InvariantCulture);

    public static double[,] ReadCsv(string path)
    {
        string[][] cells = [.. File.ReadLines(path).Select(line => line.Split(','))];
        return Table(cells.Length, cells[0].Length, (i, j) => Parse(cells[i][j]));
    }
}

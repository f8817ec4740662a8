namespace BregKern.Tests;

internal static class Expect
{
    public static void Near(double expected, double actual, double tolerance = 1e-9) =>
        Assert.AreEqual(expected, actual, tolerance);

    public static void Near(Array expected, Array actual, double tolerance = 1e-9)
    {
        Assert.AreEqual(Shape(expected), Shape(actual));
        foreach ((double wanted, double got) in expected.Cast<double>().Zip(actual.Cast<double>()))
        {
            Near(wanted, got, tolerance);
        }
    }

    public static void Fails<TException>(string cause, TestDelegate call)
        where TException : Exception => StringAssert.Contains(cause, Assert.Throws<TException>(call).Message);

    public static void Rejects(string cause, TestDelegate call) => Fails<ArgumentException>(cause, call);

    private static int[] Shape(Array array) => [.. Enumerable.Range(0, array.Rank).Select(array.GetLength)];
}

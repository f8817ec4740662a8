namespace BregKern.Tests;

/// <summary>The problems of tests/cases, whose README gives the format and the tolerances.</summary>
internal sealed class ReferenceCases(string path)
{
    private readonly Queue<string> tokens =
        new(File.ReadAllText(path).Split([' ', '\n'], StringSplitOptions.RemoveEmptyEntries));

    [Test]
    public static void AllMatch()
    {
        string[] paths = Directory.GetFiles("tests/cases", "*.txt");
        Assert.IsNotEmpty(paths);
        foreach (string path in paths)
        {
            Assert.DoesNotThrow(new ReferenceCases(path).Check, path);
        }
    }

    private void Check()
    {
        var divergence = Enum.Parse<Divergence>(After("divergence"), ignoreCase: true);
        using var factor = new Factor(Matrix((int)Parse(After("factor")), Integer()));
        using var constraints = new ConstraintSet();
        for (int left = (int)Parse(After("constraints")); left > 0; left--)
        {
            AddNext(constraints, factor.Rows);
        }

        using var solver = new Solver(factor, constraints, new() { Divergence = divergence, Tolerance = 1e-8 });
        Assert.AreEqual(After("status"), Library.StatusName(solver.Solve()));
        if (solver.Status == SolveStatus.Optimal)
        {
            double objective = Parse(After("objective"));
            Near(objective, solver.Objective, 1e-6 * (1 + objective));
            double[,] kernel = Matrix((int)Parse(After("kernel")), factor.Rows);
            using Factor learned = solver.GetFactor();
            Near(kernel, Kernel(learned), 1e-3 * Flat(kernel).Max(Math.Abs));
        }
    }

    private void AddNext(ConstraintSet constraints, int size)
    {
        var (kind, i, j) = (tokens.Dequeue(), Integer(), Integer());
        Relation relation = tokens.Dequeue() switch
        {
            "<=" => Relation.AtMost,
            ">=" => Relation.AtLeast,
            _ => Relation.Equal,
        };
        var (bound, weight) = (Number(), Number());
        Action add = kind switch
        {
            "distance" => () => constraints.AddDistance(i, j, relation, bound, weight),
            "entry" => () => constraints.AddEntry(i, j, relation, bound, weight),
            "triplet" => () => constraints.AddDifference(i, j, Integer(), relation, bound, weight),
            "trace" => () => constraints.AddTrace(relation, bound, weight),
            "matrix" => () => constraints.AddMatrix(Matrix(size, size), relation, bound, weight),
            _ => throw new InvalidDataException(kind),
        };
        add();
    }

    private string After(string keyword)
    {
        Assert.AreEqual(keyword, tokens.Dequeue());
        return tokens.Dequeue();
    }

    private double Number() => Parse(tokens.Dequeue());

    private int Integer() => (int)Number();

    private double[,] Matrix(int rows, int columns) => Table(rows, columns, (_, _) => Number());
}

namespace BregKern.Tests;

internal static class Learning
{
    [Test]
    public static void LabelsGiveAModelThatSeparatesTheClasses()
    {
        var (data, labels) = Samples.Classes();
        using var solver = Solver.Learn(data, labels);
        using Model model = solver.GetModel();
        using Factor mapped = model.ToFactor(data);
        using var raw = new Factor(data);

        Assert.AreEqual(SolveStatus.Optimal, solver.Status);
        Assert.AreEqual(labels, mapped.Classify(labels));
        Assert.AreNotEqual(labels, raw.Classify(labels));
        Assert.That(solver.Gap, Is.InRange(-1e-6, 1e-6));
        Assert.AreEqual(0, solver.Violation);
        StringAssert.Contains("optimal", solver.Summary.ToLowerInvariant());
    }

    [Test]
    public static void ClassNamesStayText()
    {
        var (data, labels) = Samples.Classes();
        string?[] names = [.. labels.Select(label => new[] { "1", "01", "é" }[label])];
        string?[] known = [.. names[..^1], null];
        labels[^1] = -1;
        using var byName = Solver.Learn(data, known);
        using var byNumber = Solver.Learn(data, labels);
        using Factor learned = byName.GetFactor();

        Assert.AreEqual(byNumber.Objective, byName.Objective);
        Assert.AreEqual(names, learned.Classify(known));
    }

    [Test]
    public static void AllViewsOfTheResultAgree()
    {
        using Solver solver = Samples.Solved();
        using Factor initial = solver.GetInitialFactor(), learned = solver.GetFactor();
        using Model model = solver.GetModel();
        double[,] data = Samples.Classes().Data, expected = Product(initial.ToArray(), solver.GetB());

        Near(expected, learned.ToArray());
        Near(expected, model.Transform(data));
        Near(Row(expected, 4), model.Transform(Row(data, 4)));
        Near(Gram(expected)[2, 5], solver.Entries([2], [5])[0]);
        Near(SquaredDistance(expected, 2, 5), solver.SquaredDistances([2], [5])[0]);
        Near(SquaredDistance(expected, 2, 5), learned.SquaredDistances([2], [5])[0]);
        Near(new double[0, 6], model.Transform(Array.Empty<double[]>()));
        Rejects("the model takes 6", () => model.Transform(Noise(2, 5)));
        double[] flat = Flat(data);
        Rejects("overlaps", () => model.Transform(MatrixView.RowMajor(flat, 90, 6), flat));
    }

    [Test]
    public static void EveryOptionHasAnEffect()
    {
        using Solver plain = Samples.Solved();
        KernelOptions[] others =
        [
            new() { Divergence = Divergence.VonNeumann },
            new() { Method = SolveMethod.Cyclic },
            new() { Method = SolveMethod.Newton },
            new() { Tolerance = 0.1 },
            new() { Seed = 1L << 40 },
        ];
        foreach (KernelOptions options in others)
        {
            using Solver other = Samples.Solved(options);
            Assert.AreNotEqual(plain.Objective, other.Objective, options.ToString());
        }

        using Solver limited = Samples.Unsolved(new() { MaxIterations = 1, Divergence = Divergence.Frobenius });
        Assert.AreEqual(SolveStatus.IterationLimit, limited.Solve());
        limited.ChangeOptions(new() { MaxIterations = 1000, TimeLimit = TimeSpan.Zero });
        Assert.AreEqual(SolveStatus.TimeLimit, limited.Solve());
        limited.ChangeOptions(new() { TimeLimit = Timeout.InfiniteTimeSpan });
        Assert.AreEqual(SolveStatus.Optimal, limited.Solve());
        Assert.AreEqual(Divergence.Frobenius, limited.Divergence);
        Rejects("threads is -1", () => limited.ChangeOptions(new() { Threads = -1 }));
    }

    [Test]
    public static void ASolverStepsWarmStartsAndGrows()
    {
        var options = new KernelOptions { Method = SolveMethod.Shuffled, Divergence = Divergence.VonNeumann };
        using Solver cold = Samples.Unsolved(options), warm = Samples.Unsolved(options);
        Assert.AreEqual(SolveStatus.Unsolved, cold.Step());
        Assert.AreEqual(1, cold.Iterations);
        cold.Solve();
        Assert.GreaterOrEqual(cold.MeanEvaluations, 1);
        warm.SetMultipliers(cold.GetMultipliers());
        warm.Solve();
        Assert.Less(warm.Iterations, cold.Iterations);

        using var more = new ConstraintSet();
        more.AddDistance(0, 1, Relation.Equal, 5);
        more.AddDistance(3, 3, Relation.AtLeast, 1, weight: 1);
        warm.AddConstraints(more);
        Assert.AreEqual(SolveStatus.Optimal, warm.Solve());
        Near(5, warm.SquaredDistances([0], [1])[0], 1e-4);
        Assert.AreEqual(202, warm.GetMultipliers().Length);
        Assert.AreEqual(1, warm.SetAsideCount);
    }

    [Test]
    public static void InfeasibilityComesWithItsProof()
    {
        using var factor = Factor.Identity(4);
        using var constraints = new ConstraintSet();
        double[] bounds = [1, 1, 9];
        constraints.AddDistances([0, 1, 0], [1, 2, 2], [Relation.AtMost, Relation.AtMost, Relation.AtLeast], bounds);
        using var solver = new Solver(factor, constraints);

        Assert.AreEqual(SolveStatus.Infeasible, solver.Solve());
        double[] y = solver.GetCertificate();
        Assert.AreEqual(new[] { 1, 1, -1 }, y.Select(Math.Sign));
        Assert.Less(y.Zip(bounds, (a, b) => a * b).Sum(), 0);
        CollectionAssert.AreEquivalent(new long[] { 0, 1, 2 }, solver.GetConflicts());
    }

    [Test]
    public static void VectorAndSparseConstraintsAreMet()
    {
        using var factor = Factor.Identity(3);
        using var constraints = new ConstraintSet();
        constraints.AddVectors(new double[,] { { 1, 0 }, { 1, 0 }, { 0, 1 } }, Relation.Equal, 9, scales: [2, 3]);
        constraints.AddSparse([0, 2], [2, 0], [2, 2], Relation.Equal, 1);
        using var solver = new Solver(factor, constraints);
        solver.Solve();
        using Factor learned = solver.GetFactor();

        double[,] k = Kernel(learned);
        Near(9, (2 * (k[0, 0] + (2 * k[0, 1]) + k[1, 1])) + (3 * k[2, 2]), 1e-4);
        Near(0.25, k[0, 2], 1e-4);
    }

    [Test]
    public static void ConstraintsReadBackInOrder()
    {
        using var factor = new Factor(Noise(9, 3));
        using ConstraintSet set = new(), more = new();
        set.AddEntry(1, 2, Relation.AtLeast, 0.5, weight: 3);
        more.AddTrace(Relation.AtMost, 7);
        more.AddTriplets(factor, [3], [4], [5], margins: [0.25]);
        more.AddPairs(factor, [6, 7], [8, 8], [true, false]);
        more.AddLabels(factor, ["a", "a", "a", "b", "b", "b", null, null, null], pairs: 4);
        set.Append(more);
        set.Append(set);

        Constraint[] all = set.ToArray();
        Assert.AreEqual(new Constraint(ConstraintKind.Entry, 1, 2, 0, Relation.AtLeast, 0.5, 3), all[0]);
        Assert.AreEqual(new Constraint(ConstraintKind.Trace, 0, 0, 0, Relation.AtMost, 7, ConstraintSet.Hard), all[1]);
        Assert.AreEqual(
            new Constraint(ConstraintKind.Difference, 3, 4, 5, Relation.AtMost, -0.25, 1), all[2] with { Weight = 1 });
        Assert.AreEqual(new[] { Relation.AtMost, Relation.AtLeast }, all[3..5].Select(pair => pair.Relation));
        Assert.That(all[5..9].All(pair => pair.I < 6 && pair.J < 6));
        Assert.AreEqual(all[..9], all[9..]);
        Assert.AreEqual(20 * 10 * 10, ConstraintSet.DefaultPairCount(classes: 10, columns: 3));
    }

    [Test]
    public static void SummariesOfPartitionsGiveTheWholeFactorsAnswer()
    {
        double[][] rows = Jagged(Noise(40, 4));
        using Factor whole = new(rows), top = new(rows[..10]), bottom = new(rows[10..]);
        using Factor first = top.Summarize(), second = bottom.Summarize();
        using Factor summary = Factor.MergeSummaries(first, second);
        using Factor standIn = top.WithSummary(summary);
        using var constraints = new ConstraintSet();
        constraints.AddDistance(0, 1, Relation.Equal, 0.1);
        var options = new KernelOptions { Divergence = Divergence.VonNeumann, Tolerance = 1e-9 };
        using Solver direct = new(whole, constraints, options), partitioned = new(standIn, constraints, options);
        direct.Solve();
        partitioned.Solve();

        Near(Gram(direct.GetB()), Gram(partitioned.GetB()), 1e-6);
    }

    [Test]
    public static void DivergencesMatchTheirFormulas()
    {
        double[,] x = { { 4, 0 }, { 0, 1 } }, y = { { 1, 0 }, { 0, 1 } };
        using Factor left = new(new double[,] { { 2, 0 }, { 0, 1 } }), right = Factor.Identity(2);
        (Divergence, double)[] values =
        [
            (Divergence.LogDet, 3 - Math.Log(4)),
            (Divergence.VonNeumann, (4 * Math.Log(4)) - 3),
            (Divergence.Frobenius, 4.5),
        ];
        foreach (var (divergence, expected) in values)
        {
            Near(expected, divergence.Between([4, 1], [1, 1]));
            Near(expected, divergence.Between(x, y));
            Near(expected, divergence.Between(left, right));
        }
    }

    [Test]
    public static void TheNativeLibraryIsThePackagesVersion() =>
        Assert.AreEqual(typeof(Library).Assembly.GetName().Version!.ToString(3), Library.Version.ToString());
}

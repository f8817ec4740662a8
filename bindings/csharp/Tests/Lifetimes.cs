using System.Buffers;
using System.Runtime.CompilerServices;

namespace BregKern.Tests;

internal static class Lifetimes
{
    [Test]
    public static void DisposedObjectsThrowAndMayBeDisposedAgain()
    {
        using var live = Factor.Identity(3);
        Check(Factor.Identity(3), factor => factor.ToArray());
        Check(Factor.Identity(3), factor => Factor.Combine([live, factor]));
        Check(Factor.Identity(3), factor => live.Neighbors(1, factor));
        Check(live.GetModel(), model => model.Transform([1, 2, 3]));
        Check(new ConstraintSet(), constraints => constraints.AddTrace(Relation.Equal, 1));
        Check(new ConstraintSet(), constraints => _ = new Solver(live, constraints));
        Check(Samples.Unsolved(), solver => solver.Solve());
        Check(Samples.Unsolved(), solver => solver.Cancel());
        Check(Clustering.KMeans(live, 2), clustering => clustering.GetLabels());
        Check(new CorrelationProblem(Samples.Invalid), problem => problem.Solve());

        static void Check<T>(T disposable, Action<T> use)
            where T : IDisposable
        {
            disposable.Dispose();
            disposable.Dispose();
            Assert.Throws<ObjectDisposedException>(() => use(disposable));
        }
    }

    [Test]
    public static void DisposingDuringASolveTakesEffectAfterIt()
    {
        Solver solver = Samples.Unsolved();
        Assert.AreEqual(SolveStatus.Optimal, solver.Solve(new Watcher(_ => solver.Dispose())));
        Assert.Throws<ObjectDisposedException>(() => solver.GetB());
    }

    [Test]
    public static void CollectionsDuringACallMoveNothingThatCUses()
    {
        var collector = new Watcher(_ => Collect());
        Assert.AreEqual(SolveStatus.Optimal, Samples.Unsolved().Solve(collector));
        double[,] undisturbed = NearestCorrelation.Of(Samples.Invalid).Matrix;
        Near(undisturbed, NearestCorrelation.Of(Samples.Invalid, null, collector).Matrix, 0);
    }

    [Test]
    public static void ABorrowedArrayOutlivesItsFactorAndNotItsSolver()
    {
        var (solver, array) = SolverOnADroppedArray();
        Collect();
        Assert.That(array.IsAlive);
        using (Factor initial = solver.GetInitialFactor())
        {
            solver.Dispose();
            Collect();
            Near(Noise(50, 4), initial.ToArray(), 0);
        }

        Collect();
        Assert.That(!array.IsAlive);
    }

    [Test]
    public static void BorrowedMemoryIsUnpinnedOnceByItsLastUser()
    {
        using var memory = new CountedMemory([1, 2, 3, 4, 5, 6]);
        using var factor = Factor.Borrow(memory.Memory, 2, 3, columnMajor: true);
        using var problem = new CorrelationProblem(factor);
        Near(new double[,] { { 1, 3, 5 }, { 2, 4, 6 } }, factor.ToArray(), 0);
        factor.Dispose();
        Assert.AreEqual(1, memory.Pins);
        problem.Dispose();
        Assert.AreEqual(0, memory.Pins);

        memory.GetSpan()[0] = double.NaN;
        Rejects("finite", () => Factor.Borrow(memory.Memory, 2, 3));
        Assert.AreEqual(0, memory.Pins);
    }

    [Test]
    public static void TenThousandRoundsLeaveMemoryFlat()
    {
        // The data takes 32 kB, so leaking one handle that holds it would add 320 MB.
        double[,] data = Noise(1000, 4);
        Assert.Less(Growth(made => made.ForEach(each => each.Dispose())), 10e6, "when disposed");
        Assert.Less(Growth(_ => { }), 100e6, "when left to the collector");

        long Growth(Action<List<IDisposable>> drop)
        {
            long Resident(int rounds)
            {
                for (int round = 0; round < rounds; round++)
                {
                    drop(OneOfEach(data));
                }

                // Hands the managed heap's spare pages back, but does not wait for finalizers.
                GC.Collect(2, GCCollectionMode.Aggressive, blocking: true, compacting: true);
                return Environment.WorkingSet;
            }

            long warm = Resident(1000);
            return Resident(10_000) - warm;
        }
    }

    private static List<IDisposable> OneOfEach(double[,] data)
    {
        var options = new KernelOptions { Threads = 1 };
        var factor = new Factor(data);
        var constraints = new ConstraintSet();
        constraints.AddDistance(0, 1, Relation.Equal, 1);
        var solver = new Solver(factor, constraints, options);
        solver.Solve();
        Clustering clustering = Clustering.KMeans(factor, 1, restarts: 1, options);
        var problem = new CorrelationProblem(factor);
        return [factor, constraints, solver, solver.GetFactor(), solver.GetModel(), clustering, problem];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static (Solver, WeakReference) SolverOnADroppedArray()
    {
        double[,] data = Noise(50, 4);
        using var factor = Factor.Borrow(data);
        using var constraints = new ConstraintSet();
        return (new Solver(factor, constraints), new WeakReference(data));
    }

    private static void Collect()
    {
        GC.Collect(2, GCCollectionMode.Forced, blocking: true, compacting: true);
        GC.WaitForPendingFinalizers();
    }

    private sealed unsafe class CountedMemory(double[] values) : MemoryManager<double>
    {
        private MemoryHandle pinned = values.AsMemory().Pin();

        public int Pins { get; private set; }

        public override Span<double> GetSpan() => values;

        public override MemoryHandle Pin(int elementIndex = 0)
        {
            Pins++;
            return new((double*)pinned.Pointer + elementIndex, pinnable: this);
        }

        public override void Unpin() => Pins--;

        protected override void Dispose(bool disposing) => pinned.Dispose();
    }
}

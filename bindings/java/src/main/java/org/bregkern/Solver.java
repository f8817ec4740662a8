package org.bregkern;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A learning problem and how far it has been solved. The learned kernel is K = (G B)(G B)' for an r x r matrix B.
 *
 * <p>Interrupting the solving thread ends a solve as {@link Status#CANCELLED} and leaves the thread's flag set.
 */
public final class Solver extends Resource {
  private volatile ProgressListener listener;

  /** Starts at the factor's own kernel, with the default options. */
  public Solver(Factor factor, Constraints constraints) {
    this(factor, constraints, Options.DEFAULTS);
  }

  /** Starts at the factor's own kernel. Later changes to the constraints do not reach the solver. */
  public Solver(Factor factor, Constraints constraints, Options options) {
    this((call, out) ->
        Native.bk_solver_create(call.share(factor), call.read(constraints), call.watched(options), out));
    listener = options.listener();
  }

  private Solver(BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_solver_free, maker));
  }

  /** As {@link #learn(Matrix, int[], Options)}, with the default options. */
  public static Solver learn(double[][] data, int[] labels) {
    return learn(Matrix.of(data), labels, Options.DEFAULTS);
  }

  /** As {@link #learn(Matrix, int[], Options)}, for labels such as strings. Null is unlabelled. */
  public static Solver learn(double[][] data, List<?> labels) {
    Map<Object, Integer> classes = new HashMap<>();
    return learn(data, labels.stream()
        .mapToInt(label -> label == null ? -1 : classes.computeIfAbsent(label, first -> classes.size())).toArray());
  }

  /**
   * From data and labels to a solved problem: standardises the columns, draws pairs from the labels and solves. There
   * is a label for each row, negative where the class is unknown. {@link #status()} says how the solve ended.
   */
  public static Solver learn(Matrix data, int[] labels, Options options) {
    try (Factor factor = Factor.standardize(data, options); Constraints pairs = new Constraints()) {
      Solver solver = new Solver(factor, pairs.addLabels(factor, labels, 0, 1, options), options);
      try {
        solver.solve();
        return solver;
      } catch (RuntimeException | Error error) {
        solver.close();
        throw error;
      }
    }
  }

  /** Reads what {@link #toBytes()} wrote, or its counterpart in any other language. */
  public static Solver fromBytes(byte[] bytes) {
    return new Solver((call, out) -> {
      Native.bk_solver_load(bytes.length, bytes, out);
      Native.bk_solver_set_progress(out[0]);
    });
  }

  /** The problem, the results and the options, but for the thread count and the listener. */
  public byte[] toBytes() {
    return Storage.save(this, Native::bk_solver_save);
  }

  /** Iterates until there is a verdict or a limit is reached. */
  public Status solve() {
    return Call.forStatus((call, out) -> Native.bk_solver_solve(change(call), out));
  }

  /** One iteration. */
  public Status step() {
    return Call.forStatus((call, out) -> Native.bk_solver_step(change(call), out));
  }

  /** Cancels the running solve, or else the next one. It does not wait. */
  public void cancel() {
    Call.run(call -> Native.bk_solver_cancel(call.retain(this)));
  }

  /** Replaces all the options. It keeps the progress made, unless the divergence changes. */
  public void setOptions(Options options) {
    Call.run(call -> {
      Native.bk_solver_set_options(change(call), call.watched(options));
      listener = options.listener();
    });
  }

  /** Changes only the settings that {@code changes} was given, so that a loaded solver keeps its saved ones. */
  public void updateOptions(Options changes) {
    Call.run(call -> {
      long solver = change(call);
      Native.bk_solver_set_options(solver, call.applied(changes, out -> Native.bk_solver_options(solver, out)));
      listener = changes.listener() == null ? listener : changes.listener();
    });
  }

  /** The divergence that the solver minimises. */
  public Divergence divergence() {
    int[] code = Call.fill(new int[1], (call, out) -> Native.bk_solver_divergence(call.read(this), out));
    return Divergence.values()[code[0]];
  }

  /** Appends constraints. The next solve starts from the multipliers found so far. */
  public void addConstraints(Constraints constraints) {
    Call.run(call -> Native.bk_solver_add_constraints(change(call), call.read(constraints)));
  }

  /** A warm start from one multiplier for each constraint. They are scaled down if they would be a poor start. */
  public void setMultipliers(double[] multipliers) {
    Call.run(call -> Native.bk_solver_set_multipliers(change(call), multipliers.length, multipliers));
  }

  /** How the last solve ended. */
  public Status status() {
    return Call.forStatus((call, out) -> Native.bk_solver_status(call.read(this), out));
  }

  /** The outcome in a sentence, naming any constraints at fault. */
  public String summary() {
    return Call.forText((call, out) -> Native.bk_solver_summary(call.read(this), out));
  }

  /** The divergence from the first kernel plus the soft constraints' penalties. */
  public double objective() {
    return Call.forDouble((call, out) -> Native.bk_solver_objective(call.read(this), out));
  }

  /** The relative duality gap. */
  public double gap() {
    return Call.forDouble((call, out) -> Native.bk_solver_gap(call.read(this), out));
  }

  /** The largest relative violation of a hard constraint. */
  public double violation() {
    return Call.forDouble((call, out) -> Native.bk_solver_violation(call.read(this), out));
  }

  /** How many iterations all solves have taken. */
  public long iterations() {
    return Call.forLong((call, out) -> Native.bk_solver_iterations(call.read(this), out));
  }

  /** How often the root finder has evaluated its function for each projection that needed it, on average. */
  public double meanEvaluations() {
    return Call.forDouble((call, out) -> Native.bk_solver_mean_evaluations(call.read(this), out));
  }

  /** How many soft constraints were left out because no kernel can affect them. */
  public int setAsideCount() {
    return Call.forCount((call, out) -> Native.bk_solver_set_aside_count(call.read(this), out));
  }

  /** The factor that the solver started from. */
  public Factor initialFactor() {
    return new Factor((call, out) -> Native.bk_solver_initial_factor(call.share(this), out));
  }

  /** A copy of the solver's constraints. */
  public Constraints constraints() {
    return new Constraints((call, out) -> Native.bk_solver_constraints(call.read(this), out));
  }

  /** The multiplier y of each constraint: not negative for an upper bound, and not positive for a lower one. */
  public double[] multipliers() {
    return forEachConstraint((call, out) -> Native.bk_solver_multipliers(call.read(this), out.length, out));
  }

  /** The proof of {@link Status#INFEASIBLE}: y of those signs with G' (sum y A) G semidefinite and b'y negative. */
  public double[] certificate() {
    return forEachConstraint((call, out) -> Native.bk_solver_certificate(call.read(this), out.length, out));
  }

  /** The constraints to blame for {@link Status#INFEASIBLE} or {@link Status#NEEDS_LOWER_RANK}, the worst first. */
  public int[] conflicts() {
    int count = Call.forCount((call, out) -> Native.bk_solver_conflict_count(call.read(this), out));
    return Call.forInts(count, (call, out) -> Native.bk_solver_conflicts(call.read(this), count, out));
  }

  /** The learned factor G B. */
  public Factor factor() {
    return new Factor((call, out) -> Native.bk_solver_factor(call.read(this), out));
  }

  /** The map from new points to their rows of the learned factor. */
  public Model model() {
    return new Model((call, out) -> Native.bk_solver_model(call.read(this), out));
  }

  /** A copy of B. */
  public double[][] b() {
    try (Factor initial = initialFactor()) {
      Matrix b = Matrix.zeros(initial.columns(), initial.columns());
      return Call.fill(b, (call, out) -> Native.bk_solver_read_b(call.read(this), out)).toArray();
    }
  }

  /** The learned K(i[p], j[p]) for each p, without forming the learned factor. */
  public double[] entries(int[] i, int[] j) {
    return Call.fill(new double[Arguments.pairCount(i, j)],
        (call, out) -> Native.bk_solver_entries(call.read(this), i.length, i, j, out));
  }

  /** The learned squared distance between points i[p] and j[p] for each p, without forming the learned factor. */
  public double[] distances(int[] i, int[] j) {
    return Call.fill(new double[Arguments.pairCount(i, j)],
        (call, out) -> Native.bk_solver_distances(call.read(this), i.length, i, j, out));
  }

  private long change(Call call) {
    long address = call.write(this);
    call.listen(listener);
    return address;
  }

  private double[] forEachConstraint(BiConsumer<Call, double[]> body) {
    try (Constraints constraints = constraints()) {
      return Call.fill(new double[constraints.size()], body);
    }
  }
}

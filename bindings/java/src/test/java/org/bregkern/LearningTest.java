package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.bregkern.Fixtures.assertRefused;
import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LearningTest {
  private final double[][] data = Fixtures.classes(90, 6);
  private final int[] labels = Fixtures.labels(90);

  @Test
  void mappedPointsHaveTheLearnedKernel() {
    try (Solver solver = Solver.learn(data, labels); Model model = solver.model()) {
      assertEquals(Status.OPTIMAL, solver.status());
      assertTrue(solver.gap() <= 1e-6 && solver.violation() == 0, solver.summary());
      double[][] mapped = model.transform(data);
      int[] i = {3};
      int[] j = {7};
      assertEquals(Fixtures.distance(mapped[3], mapped[7]), solver.distances(i, j)[0], 1e-9);
      assertEquals(Fixtures.dot(mapped[3], mapped[7]), solver.entries(i, j)[0], 1e-9);
      double[][] start = solver.initialFactor().toArray();
      double[][] columns = Matrix.of(solver.b()).transpose().toArray();
      assertClose(Fixtures.table(90, 6, (row, column) -> Fixtures.dot(start[row], columns[column])), mapped, 1e-9);
      assertEquals(0, model.transform(new double[0][]).length);
      assertEquals(Constraints.defaultPairCount(3, 6), solver.multipliers().length);
    }
  }

  @Test
  void textLabelsActAsNumbers() {
    labels[5] = -1;
    List<String> names = Arrays.stream(labels).mapToObj(label -> label < 0 ? null : "class " + label).toList();
    assertEquals(Solver.learn(data, labels).objective(), Solver.learn(data, names).objective());
  }

  @Test
  void everyOptionHasAnEffect() {
    double[] usual = outcome(Options.builder());
    for (Options.Builder changed : List.of(Options.builder().divergence(Divergence.FROBENIUS),
        Options.builder().method(Method.CYCLIC), Options.builder().method(Method.NEWTON),
        Options.builder().tolerance(1e-2), Options.builder().seed(5))) {
      assertFalse(Arrays.equals(usual, outcome(changed)));
    }
    assertArrayEquals(usual, outcome(Options.builder().seed(5).build().toBuilder().seed(0)));
    assertEquals(Status.ITERATION_LIMIT, Fixtures.unsolved(Options.builder().maxIterations(1).build()).solve());
    assertEquals(Status.TIME_LIMIT, Fixtures.unsolved(Options.builder().timeLimit(Duration.ZERO).build()).solve());
    assertRefused("threads is -1", () -> Options.builder().threads(-1).build());
  }

  @Test
  void stepsResumesAndWarmStarts() {
    try (Solver cold = Fixtures.unsolved(DEFAULTS); Solver warm = Fixtures.unsolved(DEFAULTS)) {
      assertEquals(Status.UNSOLVED, cold.step());
      assertEquals(1, cold.iterations());
      cold.solve();
      warm.setMultipliers(cold.multipliers());
      assertEquals(Status.OPTIMAL, warm.solve());
      assertTrue(warm.iterations() < cold.iterations());

      warm.addConstraints(new Constraints().addDistance(0, 1, Relation.EQUAL, 7).addEntry(2, 2, Relation.EQUAL, 400));
      assertEquals(Status.OPTIMAL, warm.solve());
      assertEquals(7, warm.distances(new int[] {0}, new int[] {1})[0], 1e-4);
      assertEquals(400, warm.entries(new int[] {2}, new int[] {2})[0], 1e-2);

      cold.setOptions(Options.builder().divergence(Divergence.VON_NEUMANN).method(Method.CYCLIC).build());
      cold.step();
      assertTrue(cold.meanEvaluations() >= 1);
    }
  }

  @Test
  void constraintsReadBackInOrder() {
    int[] i = {0};
    int[] j = {1};
    try (Factor factor = Factor.identity(3); Constraints set = new Constraints()) {
      set.addTriplets(factor, i, j, new int[] {2}, new double[] {0.5}, 2);
      set.addPairs(factor, i, j, new boolean[] {false}, 3).addTrace(Relation.EQUAL, 4, Constraints.HARD).addAll(set);
      List<Constraint> read = set.toList();
      assertEquals(new Constraint(Constraint.Kind.DIFFERENCE, 0, 1, 2, Relation.AT_MOST, -0.5, 2), read.get(0));
      assertEquals(Relation.AT_LEAST, read.get(1).relation());
      assertEquals(new Constraint(Constraint.Kind.TRACE, 0, 0, 0, Relation.EQUAL, 4, Constraints.HARD), read.get(2));
      assertEquals(read.subList(0, 3), read.subList(3, 6));
    }
  }

  @Test
  void vectorAndSparseConstraintsHold() {
    Matrix vector = Matrix.of(new double[] {1, 2, 0}, 3, 1);
    Constraints set = new Constraints().addVectors(vector, new double[] {2}, Relation.EQUAL, 3, Constraints.HARD)
        .addSparse(new int[] {2}, new int[] {2}, new double[] {4}, Relation.EQUAL, 1, Constraints.HARD);
    try (Solver solver = new Solver(Factor.identity(3), set)) {
      assertEquals(Status.OPTIMAL, solver.solve());
      double[][] k = Fixtures.kernel(solver.factor());
      assertEquals(3, 2 * (k[0][0] + 4 * k[0][1] + 4 * k[1][1]), 1e-5);
      assertEquals(0.25, k[2][2], 1e-5);
    }
  }

  @Test
  void impossibleConstraintsAreNamed() {
    Factor factor = Factor.of(new double[][] {{1, 0}, {1, 0}, {0, 1}});
    Solver twins = new Solver(factor,
        new Constraints().addPairs(factor, new int[] {0}, new int[] {1}, new boolean[] {false}, 1));
    assertEquals(Status.OPTIMAL, twins.solve());
    assertEquals(1, twins.setAsideCount());
    twins.addConstraints(new Constraints().addDistance(0, 2, Relation.EQUAL, 0));
    assertEquals(Status.NEEDS_LOWER_RANK, twins.solve());
    assertArrayEquals(new int[] {1}, twins.conflicts());
  }

  @Test
  void aSummaryStandsForTheOtherRows() {
    Options options = Options.builder().divergence(Divergence.FROBENIUS).tolerance(1e-10).build();
    Constraints set = new Constraints().addDistance(0, 1, Relation.AT_MOST, 3);
    Factor head = Factor.of(Arrays.copyOf(data, 4));
    Factor tail = Factor.of(Arrays.copyOfRange(data, 4, 90));
    Factor summary =
        Partitions.merge(Partitions.summarize(head, options), Partitions.summarize(tail, options), options);
    Solver part = new Solver(Partitions.withSummary(head, summary, options), set, options);
    Solver whole = new Solver(Factor.of(data), set, options);
    assertEquals(whole.solve(), part.solve());
    assertClose(Fixtures.kernel(whole.factor()), Fixtures.gram(part.model().transform(data)), 1e-4);
  }

  @Test
  void statusesAreNumberedAsInC() {
    assertTrue(Version.get().matches("\\d+\\.\\d+\\.\\d+"));
    for (Status status : Status.values()) {
      assertEquals(status.name().toLowerCase(Locale.ROOT), Native.bk_status_name(status.ordinal()));
    }
  }

  private static double[] outcome(Options.Builder options) {
    try (Solver solver = Fixtures.unsolved(options.maxIterations(50).build())) {
      solver.solve();
      return solver.multipliers();
    }
  }
}

package org.bregkern.spark;

import static org.apache.spark.ml.functions.array_to_vector;
import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.when;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.ml.param.ParamPair;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.bregkern.Clustering;
import org.bregkern.Constraints;
import org.bregkern.Divergence;
import org.bregkern.Factor;
import org.bregkern.Solver;
import org.bregkern.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest extends LocalSpark {
  @ParameterizedTest
  @EnumSource
  void anyPartitioningGivesTheSingleMachineAnswer(Divergence divergence) {
    KernelLearner learner = Problem.constrained(SPARK, divergence.name().replace("_", "").toLowerCase(Locale.ROOT));
    // Several blocks in one partition; then empty partitions, and one with fewer rows than columns.
    Dataset<Row> uneven = frame.repartition(9, when(col("id").lt(Problem.id(2)), -1).otherwise(col("id").mod(3)));
    for (Dataset<Row> partitioned : List.of(frame.coalesce(1), uneven)) {
      problem.requireSingleMachineAnswer(learner.fit(partitioned), partitioned, divergence);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"logdet", "vonneumann", "frobenius"})
  void labelsSeparateTheClassesHoweverTheRowsArePartitioned(String divergence) {
    KernelLearner learner = new KernelLearner().setIdCol("id").setDivergence(divergence);
    KernelLearnerModel model = learner.fit(frame);
    assertEquals(model.objective(), learner.fit(frame.repartition(3)).objective(), 1e-5 * model.objective());
    int[] classes = IntStream.range(0, Problem.ROWS).map(row -> row % 2).toArray();
    assertTrue(Clustering.nmi(classes, Clustering.kmeans(Factor.of(problem.data), 2).labels()) < 0.1);
    Factor learned = Factor.of(model.toLocal().transform(problem.data));
    assertTrue(Clustering.nmi(classes, Clustering.kmeans(learned, 2).labels()) > 0.9);
  }

  @Test
  void similarPairsAreTheLibrarys() {
    Dataset<Row> pairs = table("i string, j string, similar boolean",
        RowFactory.create("" + Problem.id(0), "" + Problem.id(1), true),
        RowFactory.create("" + Problem.id(1), "" + Problem.id(2), false));
    Factor rows = Factor.of(Arrays.copyOf(problem.data, 3));
    Solver solver = new Solver(rows,
        new Constraints().addPairs(rows, new int[] {0, 1}, new int[] {1, 2}, new boolean[] {true, false}, 3));
    solver.solve();
    KernelLearner learner = new KernelLearner().setIdCol("id").setWeight(3);
    assertEquals(solver.objective(), learner.setConstraints(pairs).fit(frame).objective(), 1e-9);
    assertEquals(0, learner.setConstraints(pairs.limit(0)).fit(frame).objective(), 1e-12);
  }

  @Test
  void aSampleOfManySmallClassesHasSimilarPairs() {
    Dataset<Row> data = SPARK.range(100_000).select(
        col("id").divide(5).cast("long").as("label"), array_to_vector(array(col("id").cast("double"))).as("features"));
    KernelLearner learner = new KernelLearner().setNumPairs(2000);
    List<Row> sample = LabelSample.draw(Points.of(data, learner), learner, new DriverBudget(1 << 30, 1)).rows();
    assertEquals(2000, sample.size(), 400);
    assertTrue(sample.stream().map(row -> row.get(2)).distinct().count() < sample.size() / 2);
  }

  @Test
  void everyParamHasAnEffect() {
    KernelLearner learner = new KernelLearner();
    KernelLearnerModel usual = learner.fit(frame);
    for (ParamPair<?> change : List.of(learner.numPairs().w(50), learner.weight().w(2.0), learner.seed().w(1L),
        learner.tol().w(0.1), learner.solver().w("newton"))) {
      assertNotEquals(usual.objective(), learner.fit(frame, change).objective(), change.toString());
    }
    assertEquals(Status.ITERATION_LIMIT, learner.fit(frame, learner.maxIter().w(1)).status());
    double[][] origin = new double[1][Problem.COLUMNS];
    assertNotEquals(0, usual.toLocal().transform(origin)[0][0]);
    assertArrayEquals(origin[0], learner.setStandardization(false).fit(frame).toLocal().transform(origin)[0], 0);
  }
}

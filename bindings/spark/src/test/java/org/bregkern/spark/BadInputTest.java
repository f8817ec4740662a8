package org.bregkern.spark;

import static org.apache.spark.sql.functions.lit;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class BadInputTest extends LocalSpark {
  private static final String BOUNDS = "i long, j long, relation string, bound double";

  @Test
  void aBadVectorIsNamedInFitAndInTransform() {
    KernelLearner learner = Problem.constrained(SPARK, "logdet");
    KernelLearnerModel model = learner.fit(frame);
    String name = "the row with id " + Problem.id(2000);
    assertRefused(name + " has a null vector", () -> learner.fit(withRow(2000, Problem.id(2000), null)));
    Dataset<Row> narrow = withRow(2000, Problem.id(2000), Vectors.zeros(2));
    assertRefused(name + " has 2 features, but 5", () -> learner.setDivergence("frobenius").fit(narrow));
    Dataset<Row> missing = withRow(2000, Problem.id(2000), Vectors.dense(0, Double.NaN, 0, 0, 0));
    assertRefused(name + " has NaN as feature 1", () -> model.transform(missing).collectAsList());
  }

  @Test
  void withoutIdsARowIsNamedByItsPlace() {
    List<Row> rows = problem.rows();
    rows.set(1253, RowFactory.create(0L, null, 1.0));
    JavaRDD<Row> halves = JavaSparkContext.fromSparkContext(SPARK.sparkContext()).parallelize(rows, 2);
    assertRefused("row 3 of partition 1 has a null vector",
        () -> new KernelLearner().fit(SPARK.createDataFrame(halves, Problem.SCHEMA)));
  }

  @Test
  void badIdsAreNamed() {
    KernelLearner learner = Problem.constrained(SPARK, "logdet");
    Vector vector = Vectors.zeros(Problem.COLUMNS);
    assertRefused("2 row(s) have the id " + Problem.id(99), () -> learner.fit(withRow(98, Problem.id(99), vector)));
    assertRefused("have the id null", () -> learner.fit(withRow(98, null, vector)));
    assertRefused("names the id " + Problem.id(1500), () -> learner.fit(withRow(1500, 3L, vector)));
    assertRefused("idCol is not set", () -> new KernelLearner().setConstraints(frame).fit(frame));
  }

  @Test
  void badConstraintsAreNamed() {
    assertRefused("has the relation <", () -> fit(bound("<", 1.0)));
    assertRefused("constraint 1 (i = " + Problem.id(0), () -> fit(bound("=", 1.0), bound("=", null)));
    assertRefused("bounds[1] is -1", () -> fit(bound("=", 1.0), bound("=", -1.0)));
    assertRefused("Most to blame: [constraint", () -> fit(bound("<=", 1.0), bound(">=", 2.0)));
  }

  @Test
  void tooMuchForTheDriverNamesTheLimit() {
    KernelLearner learner = new KernelLearner().setMaxDriverBytes(3000);
    assertRefused("maxDriverBytes is 3000", () -> learner.fit(frame));
    assertRefused("maxDriverBytes is 3000",
        () -> Problem.constrained(SPARK, "logdet").setMaxDriverBytes(3000).fit(frame));
    Dataset<Row> many = SPARK.range(10_000_000).selectExpr("id as i", "id + 1 as j", "true as similar");
    assertRefused("10000000 constraints", () -> new KernelLearner().setIdCol("id").setConstraints(many).fit(frame));
  }

  @Test
  void badColumnsAndParamsAreNamed() {
    assertRefused("there is no column class", () -> new KernelLearner().setLabelCol("class").fit(frame));
    assertRefused("must hold vectors", () -> new KernelLearner().setFeaturesCol("id").fit(frame));
    assertRefused("integers or strings", () -> new KernelLearner().setIdCol("label").fit(frame));
    assertRefused("exists already", () -> new KernelLearner().setOutputCol("label").fit(frame));
    assertRefused("no rows", () -> new KernelLearner().fit(frame.limit(0)));
    assertRefused("has 0 labels", () -> new KernelLearner().fit(frame.withColumn("label", lit(Double.NaN))));
    assertRefused("invalid value", () -> new KernelLearner().setDivergence("burg"));
  }

  private Dataset<Row> withRow(int row, Long id, Vector vector) {
    List<Row> rows = problem.rows();
    rows.set(row, RowFactory.create(id, vector, 1.0));
    return SPARK.createDataFrame(rows, Problem.SCHEMA);
  }

  private static Row bound(String relation, Double bound) {
    return RowFactory.create(Problem.id(0), Problem.id(1), relation, bound);
  }

  private void fit(Row... constraints) {
    new KernelLearner().setIdCol("id").setConstraints(table(BOUNDS, constraints)).fit(frame);
  }

  private static void assertRefused(String reason, Executable action) {
    String message = assertThrows(Exception.class, action).getMessage();
    assertTrue(message.contains(reason), message);
  }
}

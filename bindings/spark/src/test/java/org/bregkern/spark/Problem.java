package org.bregkern.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Constraints;
import org.bregkern.Divergence;
import org.bregkern.Factor;
import org.bregkern.Options;
import org.bregkern.Relation;
import org.bregkern.Solver;
import org.bregkern.Status;

/** Rows with unequal columns, constraints on a few of them, and the answer that one machine gives. */
final class Problem {
  static final int ROWS = 2500;
  static final int COLUMNS = 5;
  static final StructType SCHEMA =
      new StructType().add("id", "long").add("features", SQLDataTypes.VectorType()).add("label", "double");

  final double[][] data = new double[ROWS][COLUMNS];

  Problem() {
    Random random = new Random(1);
    for (int row = 0; row < ROWS; row++) {
      double noise = 5 * random.nextGaussian();
      double sometimes = row % 3 == 0 ? random.nextGaussian() : 0;
      data[row] = new double[] {
          noise + row % 2, noise + 0.1 * random.nextGaussian(), sometimes, 3 + random.nextGaussian(), 0};
    }
  }

  static long id(int row) {
    return 10_000_000_000L + 7L * row;
  }

  /** Half the vectors are sparse, and a tenth of the labels are null. The classes are -1 and 1. */
  List<Row> rows() {
    return IntStream.range(0, ROWS).mapToObj(row -> {
      Vector vector = Vectors.dense(data[row]);
      Double label = row % 20 < 2 ? null : Double.valueOf(2 * (row % 2) - 1);
      return RowFactory.create(id(row), row % 4 < 2 ? vector.toSparse() : vector, label);
    }).collect(Collectors.toList());
  }

  Dataset<Row> frame(SparkSession spark) {
    return spark.createDataFrame(rows(), SCHEMA);
  }

  static KernelLearner constrained(SparkSession spark, String divergence) {
    List<Row> table = List.of(
        RowFactory.create(null, id(0), id(2), null, "<=", 1.0, null),
        RowFactory.create("distance", id(2400), id(1), null, ">=", 400.0, 1e3),
        RowFactory.create("entry", id(5), id(1500), null, "=", 2.0, Constraints.HARD),
        RowFactory.create("difference", id(7), id(8), id(9), "<=", -30.0, null));
    String schema = "kind string, i long, j long, k long, relation string, bound double, weight double";
    return new KernelLearner().setIdCol("id").setDivergence(divergence).setTol(1e-10)
        .setConstraints(spark.createDataFrame(table, StructType.fromDDL(schema)));
  }

  /** Throws unless the model has the objective and the kernel of the same problem on one machine. */
  void requireSingleMachineAnswer(KernelLearnerModel model, Dataset<Row> frame, Divergence divergence) {
    try (Factor factor = Factor.of(data);
        Constraints set = new Constraints()
            .addDistance(0, 2, Relation.AT_MOST, 1)
            .addDistances(new int[] {2400}, new int[] {1}, new Relation[] {Relation.AT_LEAST}, new double[] {400},
                new double[] {1e3})
            .addEntry(5, 1500, Relation.EQUAL, 2)
            .addDifferences(new int[] {7}, new int[] {8}, new int[] {9}, new Relation[] {Relation.AT_MOST},
                new double[] {-30}, null);
        Solver solver = new Solver(factor, set, Options.builder().divergence(divergence).tolerance(1e-10).build())) {
      if (solver.solve() != Status.OPTIMAL || model.status() != Status.OPTIMAL) {
        throw new AssertionError(solver.summary() + " " + model.summary());
      }
      requireClose(solver.objective(), model.objective(), 1e-8);
      Map<Long, Vector> learned = new HashMap<>();
      model.transform(frame).collectAsList().forEach(row -> learned.put(row.getLong(0), row.getAs("learnedFeatures")));
      for (int row = 0; row < ROWS; row++) {
        int other = (31 * row + 5) % ROWS;
        requireClose(solver.entries(new int[] {row}, new int[] {other})[0],
            learned.get(id(row)).dot(learned.get(id(other))), 1e-3);
      }
    }
  }

  private static void requireClose(double expected, double actual, double tolerance) {
    if (!(Math.abs(actual - expected) <= tolerance * (1 + Math.abs(expected)))) {
      throw new AssertionError("one machine gives " + expected + ", but Spark gives " + actual);
    }
  }
}

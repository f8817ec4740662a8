import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.bregkern.spark.KernelLearner;
import org.bregkern.spark.KernelLearnerModel;

/** The job of suites/spark.py. It prints the rows, the seconds to fit and to transform, and the status. */
public final class SparkRows {
  private static final int COLUMNS = 64;
  private static final int CLASSES = 10;
  private static final long PARTITION_ROWS = 250_000;

  private SparkRows() {}

  /** Takes the numbers of rows. */
  public static void main(String[] arguments) throws IOException {
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      for (String argument : arguments) {
        long rows = Long.parseLong(argument);
        Dataset<Row> data = generated(spark, rows);
        long start = System.nanoTime();
        KernelLearnerModel model = new KernelLearner().setDivergence("vonneumann").fit(data);
        long fitted = System.nanoTime();
        model.transform(data).write().format("noop").mode("overwrite").save();
        System.out.println(
            rows + " " + (fitted - start) / 1e9 + " " + (System.nanoTime() - fitted) / 1e9 + " " + model.status());
      }
    }
  }

  /** Uniform noise, with each class shifted in a column of its own. The rows are made again on every pass. */
  private static Dataset<Row> generated(SparkSession spark, long rows) {
    UDF1<Long, Vector> features = id -> {
      SplittableRandom random = new SplittableRandom(id);
      double[] values = new double[COLUMNS];
      Arrays.setAll(values, column -> random.nextDouble());
      values[(int) (id % CLASSES)] += 1;
      return Vectors.dense(values);
    };
    return spark.range(0, rows, 1, (int) Math.max(2, rows / PARTITION_ROWS)).select(
        udf(features, SQLDataTypes.VectorType()).apply(col("id")).as("features"), col("id").mod(CLASSES).as("label"));
  }
}

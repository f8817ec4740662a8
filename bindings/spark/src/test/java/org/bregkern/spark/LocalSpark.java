package org.bregkern.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** One session for all the tests, which Spark stops when the JVM ends. */
abstract class LocalSpark {
  static final SparkSession SPARK = start();

  final Problem problem = new Problem();
  final Dataset<Row> frame = problem.frame(SPARK);

  static Dataset<Row> table(String schema, Row... rows) {
    return SPARK.createDataFrame(List.of(rows), StructType.fromDDL(schema));
  }

  private static SparkSession start() {
    Properties settings = new Properties();
    try (InputStream file = LocalSpark.class.getResourceAsStream("/spark-defaults.conf")) {
      settings.load(file);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
    SparkSession.Builder builder = SparkSession.builder().master("local[2]");
    settings.forEach((name, value) -> builder.config((String) name, (String) value));
    return builder.getOrCreate();
  }
}

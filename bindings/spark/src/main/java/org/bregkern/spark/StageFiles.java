package org.bregkern.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Spark ML's layout: the params in metadata/, and a table in data/ if the stage has one. */
final class StageFiles {
  private StageFiles() {}

  /** {@code table} may return null. */
  static MLWriter writer(Params stage, Function<SparkSession, Dataset<?>> table) {
    return new DefaultParamsWriter(stage) {
      @Override
      public void saveImpl(String path) {
        super.saveImpl(path);
        Dataset<?> data = table.apply(sparkSession());
        if (data != null) {
          data.write().parquet(dataPath(path).toString());
        }
      }
    };
  }

  /** {@code restore} gets the stage and its table, if it has one. */
  static <T> MLReader<T> reader(Class<T> type, BiConsumer<T, Dataset<Row>> restore) {
    return new DefaultParamsReader<T>() {
      @Override
      public T load(String path) {
        T stage = type.cast(super.load(path));
        Path data = dataPath(path);
        try {
          if (data.getFileSystem(sparkSession().sessionState().newHadoopConf()).exists(data)) {
            restore.accept(stage, sparkSession().read().parquet(data.toString()));
          }
        } catch (IOException cause) {
          throw new UncheckedIOException(cause);
        }
        return stage;
      }
    };
  }

  private static Path dataPath(String path) {
    return new Path(path, "data");
  }
}

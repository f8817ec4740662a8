package org.bregkern.spark;

import static org.apache.spark.sql.functions.col;

import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The training data, which stays on the executors. */
record Points(Dataset<?> data, Column key, Column features, RowReader reader) {
  static Points of(Dataset<?> data, ColumnParams stage) {
    boolean byId = stage.isSet(stage.idCol());
    Column key = RowReader.key(data.schema(), stage, byId);
    Column features = Columns.named(stage.getFeaturesCol()).as("vector");
    List<Row> first = data.select(key, features).takeAsList(1);
    if (first.isEmpty()) {
      throw new IllegalArgumentException("the data has no rows");
    }
    if (byId) {
      requireUnique(data.select(key));
    }
    return new Points(data, key, features, new RowReader(byId, new RowReader(byId, 0).vector(first.get(0)).size()));
  }

  Dataset<Row> rows() {
    return data.select(key, features);
  }

  /** One pass that only looks for bad vectors. */
  void check() {
    RowReader checker = reader;
    rows().javaRDD().foreach(checker::values);
  }

  private static void requireUnique(Dataset<Row> ids) {
    Column id = col(RowReader.KEY);
    for (Row fault : ids.groupBy(id).count().where(col("count").gt(1).or(id.isNull())).takeAsList(1)) {
      throw new IllegalArgumentException(
          fault.getLong(1) + " row(s) have the id " + fault.get(0) + ", but ids must be unique and not null");
    }
  }
}

package org.bregkern.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Model;
import org.bregkern.Solver;
import org.bregkern.Status;

/** What a model keeps of its solve. */
record Solution(byte[] model, Status status, double objective, double gap, String summary) implements Serializable {
  private static final String SCHEMA = "model binary, status string, objective double, gap double, summary string";

  static Solution of(Solver solver) {
    try (Model model = solver.model()) {
      return new Solution(model.toBytes(), solver.status(), solver.objective(), solver.gap(), solver.summary());
    }
  }

  static Solution of(Row row) {
    return new Solution(row.getAs("model"), Status.valueOf(row.getAs("status")), row.getAs("objective"),
        row.getAs("gap"), row.getAs("summary"));
  }

  Dataset<Row> toTable(SparkSession spark) {
    Row row = RowFactory.create(model, status.name(), objective, gap, summary);
    return spark.createDataFrame(List.of(row), StructType.fromDDL(SCHEMA)).repartition(1);
  }
}

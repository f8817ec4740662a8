package org.bregkern.spark;

import static org.apache.spark.sql.functions.monotonically_increasing_id;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Matrix;

/**
 * Checks vectors and copies them to where the library reads them. A row starts with its key and its vector.
 *
 * @param byId whether the key is the user's id, or else Spark's monotonically increasing one
 * @param width how many features each vector must have
 */
record RowReader(boolean byId, int width) implements Serializable {
  static final String KEY = "key";
  static final int VECTOR = 1;
  /** The documented layout of monotonically_increasing_id: the partition, then this many bits for the row. */
  private static final int ROW_BITS = 33;

  static Column key(StructType schema, ColumnParams stage, boolean byId) {
    return (byId ? Columns.ids(schema, stage.getIdCol()) : monotonically_increasing_id()).as(KEY);
  }

  static DoubleBuffer allocate(int rows, int columns) {
    int bytes = Math.toIntExact((long) Double.BYTES * rows * columns);
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder()).asDoubleBuffer();
  }

  /** Enough rows for matrix products to run at full speed, and for a QR to cost more than merging it. */
  int blockRows() {
    return Math.max(1024, width);
  }

  List<Row> nextBlock(Iterator<Row> rows) {
    List<Row> block = new ArrayList<>();
    while (block.size() < blockRows() && rows.hasNext()) {
      block.add(rows.next());
    }
    return block;
  }

  Matrix read(List<Row> rows) {
    return Matrix.of(rows.stream().map(this::values).toArray(double[][]::new));
  }

  Matrix read(List<Row> rows, DoubleBuffer space) {
    space.clear();
    rows.forEach(row -> space.put(values(row)));
    return Matrix.of(space.flip(), rows.size(), width);
  }

  Vector vector(Row row) {
    if (row.isNullAt(VECTOR)) {
      throw refusal(row, "has a null vector");
    }
    return row.getAs(VECTOR);
  }

  double[] values(Row row) {
    Vector vector = vector(row);
    if (vector.size() != width) {
      throw refusal(row, "has " + vector.size() + " features, but " + width + " are expected");
    }
    double[] values = vector.toArray();
    for (int feature = 0; feature < width; feature++) {
      if (!Double.isFinite(values[feature])) {
        throw refusal(row, "has " + values[feature] + " as feature " + feature + ", but features must be finite");
      }
    }
    return values;
  }

  private IllegalArgumentException refusal(Row row, String fault) {
    String name = byId ? "the row with id " + row.get(0)
        : "row " + row.getLong(0) % (1L << ROW_BITS) + " of partition " + (row.getLong(0) >> ROW_BITS);
    return new IllegalArgumentException(name + " " + fault);
  }
}

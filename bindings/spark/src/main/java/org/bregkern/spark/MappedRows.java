package org.bregkern.spark;

import java.nio.DoubleBuffer;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.util.TaskCompletionListener;
import org.bregkern.Matrix;
import org.bregkern.Model;
import org.bregkern.Options;

/** A partition with the learned features appended, a block at a time. It drops each row's leading key and vector. */
final class MappedRows implements Iterator<Row> {
  private static final int FIRST_KEPT = RowReader.VECTOR + 1;

  private final Iterator<Row> rows;
  private final RowReader reader;
  private final Model model;
  private final Options options = Tasks.options();
  private final DoubleBuffer input;
  private final DoubleBuffer output;
  private final int columns;
  private Iterator<Row> block = Collections.emptyIterator();

  MappedRows(Iterator<Row> rows, RowReader reader, byte[] savedModel) {
    this.rows = rows;
    this.reader = reader;
    model = Model.fromBytes(savedModel);
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> model.close());
    columns = model.outputColumns();
    input = RowReader.allocate(reader.blockRows(), reader.width());
    output = RowReader.allocate(reader.blockRows(), columns);
  }

  @Override
  public boolean hasNext() {
    return block.hasNext() || rows.hasNext();
  }

  @Override
  public Row next() {
    if (!block.hasNext()) {
      List<Row> next = reader.nextBlock(rows);
      output.clear().limit(next.size() * columns);
      model.transform(reader.read(next, input), Matrix.of(output, next.size(), columns), options);
      block = next.iterator();
    }
    Row row = block.next();
    Object[] fields = new Object[row.size() - FIRST_KEPT + 1];
    for (int at = FIRST_KEPT; at < row.size(); at++) {
      fields[at - FIRST_KEPT] = row.get(at);
    }
    double[] learned = new double[columns];
    output.get(learned);
    fields[fields.length - 1] = Vectors.dense(learned);
    return RowFactory.create(fields);
  }
}

package org.bregkern.spark;

import java.nio.DoubleBuffer;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.bregkern.Factor;
import org.bregkern.Model;
import org.bregkern.Options;
import org.bregkern.Partitions;

/** Reduces all the rows to one r x r summary, in a tree. */
final class Summaries {
  private Summaries() {}

  /** Of the points after {@code preparation}, a saved model. */
  static Factor of(Points points, byte[] preparation) {
    RowReader reader = points.reader();
    return Factor.fromBytes(points.rows().javaRDD()
        .mapPartitions(rows -> ofPartition(rows, reader, preparation).iterator())
        .treeReduce(Summaries::mergeSaved));
  }

  private static List<byte[]> ofPartition(Iterator<Row> rows, RowReader reader, byte[] preparation) {
    Options options = Tasks.options();
    DoubleBuffer space = RowReader.allocate(reader.blockRows(), reader.width());
    byte[] summary = null;
    try (Model model = Model.fromBytes(preparation)) {
      while (rows.hasNext()) {
        try (Factor block = model.factor(reader.read(reader.nextBlock(rows), space), options);
            Factor next = Partitions.summarize(block, options)) {
          summary = summary == null ? next.toBytes() : merge(summary, next);
        }
      }
    }
    return summary == null ? List.of() : List.of(summary);
  }

  private static byte[] mergeSaved(byte[] first, byte[] second) {
    try (Factor other = Factor.fromBytes(second)) {
      return merge(first, other);
    }
  }

  private static byte[] merge(byte[] saved, Factor second) {
    try (Factor first = Factor.fromBytes(saved); Factor both = Partitions.merge(first, second, Tasks.options())) {
      return both.toBytes();
    }
  }
}

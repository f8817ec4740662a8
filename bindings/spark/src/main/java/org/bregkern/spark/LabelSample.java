package org.bregkern.spark;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.ceil;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.pmod;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.functions.xxhash64;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Constraints;
import org.bregkern.Factor;
import org.bregkern.Options;

/** A uniform sample of the labelled rows, among which the library draws its pairs. */
record LabelSample(List<Row> rows, int pairs, double weight) implements Supervision {
  private static final int LABEL = RowReader.VECTOR + 1;
  private static final int FEWEST_ROWS = 2_000;
  private static final int MOST_ROWS = 50_000;
  /** Rows are drawn in groups of one class, so that the sample has similar pairs however many classes there are. */
  private static final int GROUP_SIZE = 4;

  static LabelSample draw(Points points, KernelLearner learner, DriverBudget budget) {
    Column label = label(points.data().schema(), learner.getLabelCol());
    Dataset<Row> classes = points.data().select(label).na().drop().groupBy("label").count();
    Row totals = classes.agg(count("count"), sum("count")).first();
    long labelled = totals.isNullAt(1) ? 0 : totals.getLong(1);
    if (labelled < 2) {
      throw new IllegalArgumentException(
          "the column " + learner.getLabelCol() + " has " + labelled + " labels, but a pair needs 2");
    }
    int asked = learner.getNumPairs() > 0 ? learner.getNumPairs()
        : Constraints.defaultPairCount(totals.getLong(0), points.reader().width());
    int pairs = (int) Math.min(asked, labelled * (labelled - 1.0) / 2);
    long wanted = Math.max(FEWEST_ROWS, Math.min(Math.min(pairs, MOST_ROWS), budget.mostRowsBeside(pairs)));
    budget.requireClasses(totals.getLong(0));
    budget.require(pairs, Math.min(wanted, labelled));

    // Counted before the broadcast, which has a time limit.
    Dataset<Row> sizes = classes.sparkSession().createDataFrame(classes.collectAsList(), classes.schema());
    Column seed = lit(learner.getSeed());
    Column group = pmod(xxhash64(seed, col(RowReader.KEY)), ceil(col("count").divide(GROUP_SIZE)));
    List<Row> rows = new ArrayList<>(points.data().select(points.key(), points.features(), label)
        .join(broadcast(sizes), "label")
        .where(pmod(xxhash64(seed, col("label"), group), lit(labelled)).lt(wanted))
        .select(RowReader.KEY, "vector", "label")
        .collectAsList());
    rows.sort(Comparator.comparing(row -> row.get(0).toString()));
    return new LabelSample(rows, pairs, learner.getWeight());
  }

  /** The labels as text, with null for NaN. */
  static Column label(StructType schema, String name) {
    DataType type = Columns.type(schema, name);
    Column label = Columns.named(name);
    boolean floating = type.equals(DataTypes.DoubleType) || type.equals(DataTypes.FloatType);
    return (floating ? when(not(label.isNaN()), label) : label).cast(DataTypes.StringType).as("label");
  }

  @Override
  public void addTo(Constraints constraints, Factor factor, Options options) {
    Map<String, Integer> classes = new HashMap<>();
    int[] labels =
        rows.stream().mapToInt(row -> classes.computeIfAbsent(row.getString(LABEL), first -> classes.size())).toArray();
    constraints.addLabels(factor, labels, pairs, weight, options);
  }

  @Override
  public String describe(int constraint) {
    return "drawn pair " + constraint;
  }
}

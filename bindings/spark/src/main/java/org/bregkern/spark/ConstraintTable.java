package org.bregkern.spark;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Constraints;
import org.bregkern.Factor;
import org.bregkern.Options;
import org.bregkern.Relation;

/** The user's constraints, and the rows that they name. {@link KernelLearner#setConstraints} gives the columns. */
final class ConstraintTable implements Supervision {
  private static final Map<String, Relation> RELATIONS =
      Map.of("<=", Relation.AT_MOST, "=", Relation.EQUAL, ">=", Relation.AT_LEAST);

  private final List<Row> table;
  private final boolean similarities;
  private final double pairWeight;
  private final Map<String, Integer> rowNumbers = new LinkedHashMap<>();
  private final List<Row> rows;

  ConstraintTable(Dataset<?> constraints, Points points, double pairWeight, DriverBudget budget) {
    this.pairWeight = pairWeight;
    similarities = Columns.has(constraints.schema(), "similar");
    budget.require(constraints.count(), 0);
    table = constraints.select(columns(constraints.schema())).collectAsList();
    for (int at = 0; at < table.size(); at++) {
      for (String end : ends(at)) {
        rowNumbers.putIfAbsent(required(at, end), rowNumbers.size());
      }
    }
    budget.require(table.size(), rowNumbers.size());
    rows = table.isEmpty() ? points.rows().takeAsList(1) : fetch(points);
  }

  @Override
  public List<Row> rows() {
    return rows;
  }

  @Override
  public void addTo(Constraints constraints, Factor factor, Options options) {
    if (similarities) {
      boolean[] similar = new boolean[table.size()];
      IntStream.range(0, table.size()).forEach(at -> similar[at] = this.<Boolean>required(at, "similar"));
      constraints.addPairs(factor, numbers(0, table.size(), "i"), numbers(0, table.size(), "j"), similar, pairWeight);
      return;
    }
    // Runs of one kind, so that the library's numbers for the constraints are the table's.
    int first = 0;
    for (int end = 1; end <= table.size(); end++) {
      if (end == table.size() || !kind(end).equals(kind(first))) {
        addBounds(constraints, first, end);
        first = end;
      }
    }
  }

  @Override
  public String describe(int constraint) {
    Row row = table.get(constraint);
    return "constraint " + constraint + " (i = " + row.getAs("i") + ", j = " + row.getAs("j") + ")";
  }

  private Column[] columns(StructType schema) {
    List<Column> columns = new ArrayList<>(List.of(Columns.ids(schema, "i").as("i"), Columns.ids(schema, "j").as("j")));
    if (similarities) {
      for (String other : List.of("kind", "k", "relation", "bound", "weight")) {
        if (Columns.has(schema, other)) {
          throw new IllegalArgumentException("the constraints have a column similar, which does not go with " + other);
        }
      }
      columns.add(col("similar").cast(DataTypes.BooleanType).as("similar"));
    } else {
      Columns.type(schema, "relation");
      Columns.type(schema, "bound");
      Map.of("kind", DataTypes.StringType, "k", DataTypes.StringType, "relation", DataTypes.StringType,
          "bound", DataTypes.DoubleType, "weight", DataTypes.DoubleType).forEach(
              (name, type) -> columns.add((Columns.has(schema, name) ? col(name) : lit(null)).cast(type).as(name)));
    }
    return columns.toArray(Column[]::new);
  }

  private List<Row> fetch(Points points) {
    Dataset<Row> ids =
        points.data().sparkSession().createDataset(new ArrayList<>(rowNumbers.keySet()), Encoders.STRING())
            .toDF(RowReader.KEY);
    Row[] found = new Row[rowNumbers.size()];
    for (Row row : points.rows().join(broadcast(ids), RowReader.KEY, "left_semi").collectAsList()) {
      found[rowNumbers.get(row.getString(0))] = row;
    }
    for (int at = 0; at < table.size(); at++) {
      for (String end : ends(at)) {
        String id = required(at, end);
        if (found[rowNumbers.get(id)] == null) {
          throw new IllegalArgumentException(describe(at) + " names the id " + id + ", which no row of the data has");
        }
      }
    }
    return List.of(found);
  }

  private void addBounds(Constraints constraints, int first, int end) {
    int[] i = numbers(first, end, "i");
    int[] j = numbers(first, end, "j");
    Relation[] relations = IntStream.range(first, end).mapToObj(this::relation).toArray(Relation[]::new);
    double[] bounds = IntStream.range(first, end).mapToDouble(at -> this.<Double>required(at, "bound")).toArray();
    double[] weights =
        IntStream.range(first, end).mapToDouble(at -> optional(at, "weight", Constraints.HARD)).toArray();
    try {
      switch (kind(first)) {
        case "distance" -> constraints.addDistances(i, j, relations, bounds, weights);
        case "entry" -> constraints.addEntries(i, j, relations, bounds, weights);
        case "difference" -> constraints.addDifferences(i, j, numbers(first, end, "k"), relations, bounds, weights);
        default -> throw new IllegalArgumentException(
            "the kind is " + kind(first) + ", but it must be distance, entry or difference");
      }
    } catch (IllegalArgumentException cause) {
      throw new IllegalArgumentException("counting from " + describe(first) + ", " + cause.getMessage(), cause);
    }
  }

  private String kind(int at) {
    return similarities ? "distance" : optional(at, "kind", "distance");
  }

  private List<String> ends(int at) {
    return kind(at).equals("difference") ? List.of("i", "j", "k") : List.of("i", "j");
  }

  private Relation relation(int at) {
    String name = required(at, "relation");
    if (!RELATIONS.containsKey(name)) {
      throw new IllegalArgumentException(describe(at) + " has the relation " + name + ", but it must be <=, = or >=");
    }
    return RELATIONS.get(name);
  }

  private int[] numbers(int first, int end, String column) {
    return IntStream.range(first, end).map(at -> rowNumbers.get(this.<String>required(at, column))).toArray();
  }

  private <T> T optional(int at, String column, T otherwise) {
    return Objects.requireNonNullElse(table.get(at).<T>getAs(column), otherwise);
  }

  private <T> T required(int at, String column) {
    T value = table.get(at).getAs(column);
    if (value == null) {
      throw new IllegalArgumentException(describe(at) + " has no " + column);
    }
    return value;
  }
}

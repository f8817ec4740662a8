package org.bregkern.spark;

import static org.apache.spark.sql.functions.col;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Checks and finds columns. */
final class Columns {
  private static final List<DataType> INTEGERS =
      List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

  private Columns() {}

  static void setDefaults(ColumnParams stage) {
    stage.setDefault(stage.featuresCol(), "features");
    stage.setDefault(stage.outputCol(), "learnedFeatures");
  }

  /** The name is taken as it stands, even with a dot in it. */
  static Column named(String name) {
    return col("`" + name.replace("`", "``") + "`");
  }

  static boolean has(StructType schema, String name) {
    return schema.getFieldIndex(name).isDefined();
  }

  static DataType type(StructType schema, String name) {
    if (!has(schema, name)) {
      throw new IllegalArgumentException("there is no column " + name + " in " + Arrays.toString(schema.fieldNames()));
    }
    return schema.apply(name).dataType();
  }

  /** Ids are compared as text, so that an int finds a long. */
  static Column ids(StructType schema, String name) {
    DataType type = type(schema, name);
    if (!INTEGERS.contains(type) && !(type instanceof StringType)) {
      throw wrongType(name, type, "integers or strings");
    }
    return named(name).cast(DataTypes.StringType);
  }

  static StructType withOutput(StructType schema, ColumnParams stage, AttributeGroup output) {
    DataType type = type(schema, stage.getFeaturesCol());
    if (!type.equals(SQLDataTypes.VectorType())) {
      throw wrongType(stage.getFeaturesCol(), type, "vectors of org.apache.spark.ml.linalg");
    }
    if (Arrays.stream(schema.fieldNames()).anyMatch(output.name()::equalsIgnoreCase)) {
      throw new IllegalArgumentException("the output column " + output.name() + " exists already");
    }
    return schema.add(output.toStructField());
  }

  /**
   * Maps partitions to rows of the given schema. Columns go by position meanwhile: Spark's encoders drop metadata, and
   * confuse two columns of one name, which a join can leave.
   */
  static Dataset<Row> mapPartitions(Dataset<Row> data, MapPartitionsFunction<Row, Row> map, StructType schema) {
    StructField[] fields = schema.fields();
    StructType numbered = new StructType();
    Column[] restored = new Column[fields.length];
    for (int at = 0; at < fields.length; at++) {
      numbered = numbered.add("_" + at, fields[at].dataType(), fields[at].nullable());
      restored[at] = col("_" + at).as(fields[at].name(), fields[at].metadata());
    }
    String[] positions = IntStream.range(0, data.columns().length).mapToObj(at -> "_" + at).toArray(String[]::new);
    return data.toDF(positions).mapPartitions(map, Encoders.row(numbered)).select(restored);
  }

  private static IllegalArgumentException wrongType(String name, DataType type, String wanted) {
    return new IllegalArgumentException(
        "the column " + name + " has type " + type.simpleString() + ", but it must hold " + wanted);
  }
}

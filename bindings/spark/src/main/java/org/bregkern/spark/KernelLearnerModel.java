package org.bregkern.spark;

import static org.apache.spark.sql.functions.col;

import java.io.Serial;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Model;
import org.bregkern.Status;

/** Appends the learned features. Their inner products and distances are the learned kernel's. */
public final class KernelLearnerModel extends org.apache.spark.ml.Model<KernelLearnerModel>
    implements ColumnParams, MLWritable {
  @Serial
  private static final long serialVersionUID = 1;

  private final String uid;
  private Solution solution;

  /** For Spark's reader. A model comes from {@link KernelLearner#fit} or {@link #load}. */
  public KernelLearnerModel(String uid) {
    this(uid, null);
  }

  KernelLearnerModel(String uid, Solution solution) {
    this.uid = uid;
    this.solution = solution;
    Columns.setDefaults(this);
  }

  /** Reads saved models. */
  public static MLReader<KernelLearnerModel> read() {
    return StageFiles.reader(KernelLearnerModel.class, (model, table) -> model.solution = Solution.of(table.first()));
  }

  /** Reads a saved model. */
  public static KernelLearnerModel load(String path) {
    return read().load(path);
  }

  @Override
  public MLWriter write() {
    return StageFiles.writer(this, solution()::toTable);
  }

  @Override
  public String uid() {
    return uid;
  }

  /** Sets {@link #featuresCol()}. */
  public KernelLearnerModel setFeaturesCol(String name) {
    return (KernelLearnerModel) set(featuresCol(), name);
  }

  /** Sets {@link #outputCol()}. */
  public KernelLearnerModel setOutputCol(String name) {
    return (KernelLearnerModel) set(outputCol(), name);
  }

  /** How the solve ended. A model that stopped at a limit is usable, but not optimal. */
  public Status status() {
    return solution().status();
  }

  /** The divergence from the first kernel plus the soft constraints' penalties. */
  public double objective() {
    return solution().objective();
  }

  /** The relative duality gap. */
  public double gap() {
    return solution().gap();
  }

  /** The outcome in a sentence. */
  public String summary() {
    return solution().summary();
  }

  /** The same map for use without Spark. The caller closes it. */
  public Model toLocal() {
    return Model.fromBytes(solution().model());
  }

  @Override
  public StructType transformSchema(StructType schema) {
    try (Model model = toLocal()) {
      return Columns.withOutput(schema, this, new AttributeGroup(getOutputCol(), model.outputColumns()));
    }
  }

  @Override
  public Dataset<Row> transform(Dataset<?> data) {
    StructType schema = transformSchema(data.schema());
    boolean byId = isSet(idCol()) && Columns.has(data.schema(), getIdCol());
    RowReader reader;
    try (Model model = toLocal()) {
      reader = new RowReader(byId, model.inputColumns());
    }
    Broadcast<byte[]> saved =
        JavaSparkContext.fromSparkContext(data.sparkSession().sparkContext()).broadcast(solution().model());
    Dataset<Row> keyed =
        data.select(RowReader.key(data.schema(), this, byId), Columns.named(getFeaturesCol()), col("*"));
    return Columns.mapPartitions(keyed, rows -> new MappedRows(rows, reader, saved.value()), schema);
  }

  @Override
  public KernelLearnerModel copy(ParamMap extra) {
    return copyValues(new KernelLearnerModel(uid, solution), extra).setParent(parent());
  }

  private Solution solution() {
    if (solution == null) {
      throw new IllegalStateException("this model was not fitted, or was loaded from a folder that lacks its data");
    }
    return solution;
  }
}

package org.bregkern.spark;

import java.io.Serial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;
import org.bregkern.Divergence;
import org.bregkern.Method;
import org.bregkern.Options;

/**
 * Learns a linear map under which rows meet constraints. They come from a label column, or from
 * {@link #setConstraints}. Only the constrained rows and a summary of the others reach the driver.
 */
public final class KernelLearner extends Estimator<KernelLearnerModel> implements ColumnParams, MLWritable {
  @Serial
  private static final long serialVersionUID = 1;
  private static final Map<String, Divergence> DIVERGENCES = byName(Divergence.values());
  private static final Map<String, Method> METHODS = byName(Method.values());

  private final String uid;
  private transient Dataset<?> constraints;

  /** With a random uid. */
  public KernelLearner() {
    this(Identifiable.randomUID("kernelLearner"));
  }

  /** With the given uid. */
  public KernelLearner(String uid) {
    this.uid = uid;
    Columns.setDefaults(this);
    setDefault(labelCol(), "label");
    setDefault(divergence(), "logdet");
    setDefault(solver(), "auto");
    setDefault(numPairs(), 0);
    setDefault(weight(), 1.0);
    setDefault(standardization(), true);
    setDefault(tol(), 1e-6);
    setDefault(maxIter(), 100_000);
    setDefault(seed(), 0L);
    setDefault(maxDriverBytes(), 512L << 20);
  }

  /** Reads saved estimators. */
  public static MLReader<KernelLearner> read() {
    return StageFiles.reader(KernelLearner.class, KernelLearner::setConstraints);
  }

  /** Reads a saved estimator, with its constraints if it had any. */
  public static KernelLearner load(String path) {
    return read().load(path);
  }

  /**
   * Learns from these constraints instead of labels, on the features as they are. Null goes back to labels. The
   * columns {@code i} and {@code j} hold ids of {@link #idCol()}. Beside them stand either {@code similar}, a boolean,
   * or these:
   *
   * <ul>
   *   <li>{@code relation}, one of {@code <=}, {@code =} and {@code >=}, and {@code bound};
   *   <li>{@code weight}, if any: null or infinity is a hard constraint;
   *   <li>{@code kind}, if any: {@code distance} (squared; the default), {@code entry}, or {@code difference} for the
   *       distance from i to j less that from i to the id in {@code k}.
   * </ul>
   */
  public KernelLearner setConstraints(Dataset<?> constraints) {
    this.constraints = constraints;
    return this;
  }

  /** Throws {@link IllegalArgumentException} if no kernel meets the hard constraints. */
  @Override
  public KernelLearnerModel fit(Dataset<?> data) {
    transformSchema(data.schema());
    Solution solution = Fit.run(this, data, constraints);
    if (!solution.status().isSuccess()) {
      log().warn(solution.summary());
    }
    return copyValues(new KernelLearnerModel(uid, solution), ParamMap.empty()).setParent(this);
  }

  @Override
  public StructType transformSchema(StructType schema) {
    if (isSet(idCol())) {
      Columns.ids(schema, getIdCol());
    } else if (constraints != null) {
      throw new IllegalArgumentException("constraints name rows by id, but idCol is not set");
    }
    if (constraints == null) {
      Columns.type(schema, getLabelCol());
    }
    return Columns.withOutput(schema, this, new AttributeGroup(getOutputCol()));
  }

  @Override
  public KernelLearner copy(ParamMap extra) {
    return copyValues(new KernelLearner(uid), extra).setConstraints(constraints);
  }

  @Override
  public MLWriter write() {
    return StageFiles.writer(this, spark -> constraints);
  }

  @Override
  public String uid() {
    return uid;
  }

  /** Sets {@link #featuresCol()}. */
  public KernelLearner setFeaturesCol(String value) {
    return (KernelLearner) set(featuresCol(), value);
  }

  /** Sets {@link #outputCol()}. */
  public KernelLearner setOutputCol(String value) {
    return (KernelLearner) set(outputCol(), value);
  }

  /** Sets {@link #idCol()}. */
  public KernelLearner setIdCol(String value) {
    return (KernelLearner) set(idCol(), value);
  }

  /** The column of classes, of any type; null or NaN is unlabelled. Default "label". */
  public Param<String> labelCol() {
    return new Param<>(this, "labelCol", "the column of classes; null is unlabelled");
  }

  /** The value of {@link #labelCol()}. */
  public String getLabelCol() {
    return getOrDefault(labelCol());
  }

  /** Sets {@link #labelCol()}. */
  public KernelLearner setLabelCol(String value) {
    return (KernelLearner) set(labelCol(), value);
  }

  /** "logdet" (the default), "vonneumann" or "frobenius". */
  public Param<String> divergence() {
    return new Param<>(this, "divergence", "logdet, vonneumann or frobenius",
        ParamValidators.inArray(new ArrayList<>(DIVERGENCES.keySet())));
  }

  /** The value of {@link #divergence()}. */
  public String getDivergence() {
    return getOrDefault(divergence());
  }

  /** Sets {@link #divergence()}. */
  public KernelLearner setDivergence(String value) {
    return (KernelLearner) set(divergence(), value);
  }

  /** "auto" (the default), "cyclic", "shuffled" or "newton". */
  public Param<String> solver() {
    return new Param<>(this, "solver", "auto, cyclic, shuffled or newton",
        ParamValidators.inArray(new ArrayList<>(METHODS.keySet())));
  }

  /** The value of {@link #solver()}. */
  public String getSolver() {
    return getOrDefault(solver());
  }

  /** Sets {@link #solver()}. */
  public KernelLearner setSolver(String value) {
    return (KernelLearner) set(solver(), value);
  }

  /** How many pairs to draw from the labels. The default, 0, is max(1,000, 20 classes^2, 20 features). */
  public IntParam numPairs() {
    return new IntParam(this, "numPairs", "how many pairs to draw from the labels; 0 chooses", ParamValidators.gtEq(0));
  }

  /** The value of {@link #numPairs()}. */
  public int getNumPairs() {
    return (int) getOrDefault(numPairs());
  }

  /** Sets {@link #numPairs()}. */
  public KernelLearner setNumPairs(int value) {
    return (KernelLearner) set(numPairs(), value);
  }

  /** The relative weight of drawn pairs and of similar or dissimilar ones. Default 1. */
  public DoubleParam weight() {
    return new DoubleParam(this, "weight", "the relative weight of pairs", ParamValidators.gt(0));
  }

  /** The value of {@link #weight()}. */
  public double getWeight() {
    return (double) getOrDefault(weight());
  }

  /** Sets {@link #weight()}. */
  public KernelLearner setWeight(double value) {
    return (KernelLearner) set(weight(), value);
  }

  /** Whether learning from labels centres and scales the features by those of its sample. Default true. */
  public BooleanParam standardization() {
    return new BooleanParam(this, "standardization", "whether learning from labels standardises the features");
  }

  /** The value of {@link #standardization()}. */
  public boolean getStandardization() {
    return (boolean) getOrDefault(standardization());
  }

  /** Sets {@link #standardization()}. */
  public KernelLearner setStandardization(boolean value) {
    return (KernelLearner) set(standardization(), value);
  }

  /** On the relative duality gap and on the relative violation of hard constraints. Default 1e-6. */
  public DoubleParam tol() {
    return new DoubleParam(this, "tol", "the tolerance on the relative gap and violation",
        ParamValidators.inRange(0, 1, false, false));
  }

  /** The value of {@link #tol()}. */
  public double getTol() {
    return (double) getOrDefault(tol());
  }

  /** Sets {@link #tol()}. */
  public KernelLearner setTol(double value) {
    return (KernelLearner) set(tol(), value);
  }

  /** The most iterations of the solve. Default 100,000. */
  public IntParam maxIter() {
    return new IntParam(this, "maxIter", "the most iterations of the solve", ParamValidators.gtEq(0));
  }

  /** The value of {@link #maxIter()}. */
  public int getMaxIter() {
    return (int) getOrDefault(maxIter());
  }

  /** Sets {@link #maxIter()}. */
  public KernelLearner setMaxIter(int value) {
    return (KernelLearner) set(maxIter(), value);
  }

  /** For the sample, the pairs and the solve. Default 0. */
  public LongParam seed() {
    return new LongParam(this, "seed", "the random seed");
  }

  /** The value of {@link #seed()}. */
  public long getSeed() {
    return (long) getOrDefault(seed());
  }

  /** Sets {@link #seed()}. */
  public KernelLearner setSeed(long value) {
    return (KernelLearner) set(seed(), value);
  }

  /** The most that the constraints and their rows may take on the driver. Default 512 MiB. */
  public LongParam maxDriverBytes() {
    return new LongParam(this, "maxDriverBytes", "the most memory for constraints on the driver",
        ParamValidators.gt(0));
  }

  /** The value of {@link #maxDriverBytes()}. */
  public long getMaxDriverBytes() {
    return (long) getOrDefault(maxDriverBytes());
  }

  /** Sets {@link #maxDriverBytes()}. */
  public KernelLearner setMaxDriverBytes(long value) {
    return (KernelLearner) set(maxDriverBytes(), value);
  }

  Divergence chosenDivergence() {
    return DIVERGENCES.get(getDivergence());
  }

  Options options() {
    return Options.builder().divergence(chosenDivergence()).method(METHODS.get(getSolver())).tolerance(getTol())
        .maxIterations(getMaxIter()).seed(getSeed()).build();
  }

  private static <T extends Enum<T>> Map<String, T> byName(T[] values) {
    return Arrays.stream(values)
        .collect(Collectors.toMap(value -> value.name().replace("_", "").toLowerCase(Locale.ROOT), value -> value));
  }
}

package org.bregkern.spark;

import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;

/** The columns that {@link KernelLearner} and its model share. */
public interface ColumnParams extends Params {
  /** The column of vectors, dense or sparse. Default "features". */
  default Param<String> featuresCol() {
    return new Param<>(this, "featuresCol", "the column of vectors");
  }

  /** The column that the model appends. Default "learnedFeatures". */
  default Param<String> outputCol() {
    return new Param<>(this, "outputCol", "the column of learned features to append");
  }

  /**
   * A column of unique integers or strings. Constraints need it. With labels it makes the sample independent of the
   * partitioning. Errors name a row by its id, or else by its place.
   */
  default Param<String> idCol() {
    return new Param<>(this, "idCol", "the column of unique row ids");
  }

  /** The value of {@link #featuresCol()}. */
  default String getFeaturesCol() {
    return getOrDefault(featuresCol());
  }

  /** The value of {@link #outputCol()}. */
  default String getOutputCol() {
    return getOrDefault(outputCol());
  }

  /** The value of {@link #idCol()}. */
  default String getIdCol() {
    return getOrDefault(idCol());
  }
}

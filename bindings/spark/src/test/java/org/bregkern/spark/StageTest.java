package org.bregkern.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.classification.LinearSVC;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.MetadataBuilder;
import org.bregkern.Divergence;
import org.bregkern.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StageTest extends LocalSpark {
  @TempDir
  Path folder;

  @Test
  void aSavedPipelineClassifiesAsBefore() throws IOException {
    Dataset<Row> data = frame.na().drop().withColumn("label", col("label").gt(0).cast("double"));
    Pipeline pipeline = new Pipeline().setStages(new PipelineStage[] {
        new KernelLearner().setOutputCol("learned"), new LinearSVC().setFeaturesCol("learned").setMaxIter(10)});
    pipeline.fit(data).save(folder.resolve("model").toString());
    PipelineModel loaded = PipelineModel.load(folder.resolve("model").toString());
    assertEquals(0, loaded.transform(data).where("prediction != label").count());
    assertEquals(Status.OPTIMAL, ((KernelLearnerModel) loaded.stages()[0]).status());
  }

  @Test
  void aSavedEstimatorKeepsItsParamsAndConstraints() throws IOException {
    String path = folder.resolve("learner").toString();
    new KernelLearner().setSeed(4).save(path);
    assertEquals(4, KernelLearner.load(path).getSeed());

    KernelLearner learner = Problem.constrained(SPARK, "frobenius");
    assertThrows(IOException.class, () -> learner.save(path));
    learner.write().overwrite().save(path);
    KernelLearner loaded = KernelLearner.load(path).copy(ParamMap.empty());
    assertEquals(learner.uid(), loaded.uid());
    KernelLearnerModel model = loaded.fit(frame);
    assertSame(loaded, model.copy(ParamMap.empty()).parent());
    problem.requireSingleMachineAnswer(model, frame, Divergence.FROBENIUS);
  }

  @Test
  void transformKeepsTheOtherColumnsAndTheirOrder() {
    Dataset<Row> data = frame.select(
        col("features").as("raw.features"),
        col("label").as("class `a`", new MetadataBuilder().putString("unit", "none").build()),
        lit("naïve").as("key"),
        col("id").as("key"));
    KernelLearnerModel model = new KernelLearner().setFeaturesCol("raw.features").setLabelCol("class `a`").fit(data);
    Dataset<Row> result = model.setOutputCol("out").transform(data);
    assertEquals(model.transformSchema(data.schema()), result.schema());
    assertEquals(Problem.COLUMNS, AttributeGroup.fromStructField(result.schema().apply("out")).size());
    assertEquals(data.collectAsList(), result.drop("out").collectAsList());
    assertEquals(0, model.transform(data.limit(0)).count());
  }
}

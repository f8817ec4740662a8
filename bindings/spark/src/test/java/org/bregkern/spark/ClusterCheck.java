package org.bregkern.spark;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.bregkern.Divergence;

/** The job that tests/bindings/spark.sh submits to executor processes. */
public final class ClusterCheck {
  private ClusterCheck() {}

  /** Runs the manual's Java, then compares a distributed fit with one machine's. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Class.forName("Manual").getMethod("main", String[].class).invoke(null, (Object) arguments);
    try (SparkSession spark = SparkSession.active()) {
      Problem problem = new Problem();
      Dataset<Row> frame = problem.frame(spark).repartition(9);
      KernelLearnerModel model = Problem.constrained(spark, "vonneumann").fit(frame);
      problem.requireSingleMachineAnswer(model, frame, Divergence.VON_NEUMANN);
      long executors = frame.javaRDD().map(row -> ProcessHandle.current().pid()).collect().stream()
          .filter(process -> process != ProcessHandle.current().pid()).distinct().count();
      System.out.println("The result from " + executors + " executor processes equals one machine's");
    }
  }
}

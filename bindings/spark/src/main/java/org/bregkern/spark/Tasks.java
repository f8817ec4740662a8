package org.bregkern.spark;

import org.apache.spark.TaskContext;
import org.bregkern.Options;

/** Keeps the library to the cores that Spark gave the task. */
final class Tasks {
  private Tasks() {}

  /** The last step of a reduction runs on the driver, where there is no task. */
  static Options options() {
    TaskContext task = TaskContext.get();
    return Options.builder().threads(task == null ? 1 : task.cpus()).build();
  }
}

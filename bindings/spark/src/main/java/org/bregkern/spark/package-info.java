/** Kernel learning as a Spark ML stage. Start at {@link org.bregkern.spark.KernelLearner}. */
package org.bregkern.spark;

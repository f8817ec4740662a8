/**
 * Learns the kernel matrix that is nearest to a given one under linear constraints, and proves its answer.
 *
 * <p>Start at {@link org.bregkern.Solver#learn(double[][], int[])} to learn from labelled data, or at
 * {@link org.bregkern.Correlation#nearest(double[][])} to repair a correlation matrix.
 *
 * <p>Rows and constraints count from 0, and distances are squared. Bad input throws
 * {@link java.lang.IllegalArgumentException} and changes nothing. An argument may be null only where its method says
 * so. Objects that hold native memory are {@link java.lang.AutoCloseable} and safe to share between threads.
 */
package org.bregkern;

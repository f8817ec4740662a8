package org.bregkern;

import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/** Data, plain arithmetic to check results with, and assertions. */
final class Fixtures {
  static final Path ROOT = Path.of(System.getProperty("bregkern.root"));

  private Fixtures() {}

  static double[][] gaussian(int rows, int columns, long seed) {
    Random random = new Random(seed);
    double[][] data = new double[rows][columns];
    for (double[] row : data) {
      Arrays.setAll(row, column -> random.nextGaussian());
    }
    return data;
  }

  static int[] labels(int rows) {
    return IntStream.range(0, rows).map(row -> row % 3).toArray();
  }

  /** Noise, with the classes of {@link #labels} far apart in the first column. */
  static double[][] classes(int rows, int columns) {
    double[][] data = gaussian(rows, columns, rows);
    for (int row = 0; row < rows; row++) {
      data[row][0] += 12 * (row % 3);
    }
    return data;
  }

  static Solver unsolved(Options options) {
    try (Factor factor = Factor.of(classes(90, 6)); Constraints pairs = new Constraints()) {
      return new Solver(factor, pairs.addLabels(factor, labels(90), 300, 1, DEFAULTS), options);
    }
  }

  static DoubleBuffer direct(int count) {
    return ByteBuffer.allocateDirect(Double.BYTES * count).order(ByteOrder.nativeOrder()).asDoubleBuffer();
  }

  static double dot(double[] x, double[] y) {
    return IntStream.range(0, x.length).mapToDouble(at -> x[at] * y[at]).sum();
  }

  static double distance(double[] x, double[] y) {
    return IntStream.range(0, x.length).mapToDouble(at -> (x[at] - y[at]) * (x[at] - y[at])).sum();
  }

  static double[][] table(int rows, int columns, KernelFunction entry) {
    double[][] table = new double[rows][columns];
    IntStream.range(0, rows).forEach(row -> Arrays.setAll(table[row], column -> entry.value(row, column)));
    return table;
  }

  static double[][] gram(double[][] rows) {
    return table(rows.length, rows.length, (i, j) -> dot(rows[i], rows[j]));
  }

  /** The kernel of a factor, which this closes. */
  static double[][] kernel(Factor factor) {
    try (factor) {
      return gram(factor.toArray());
    }
  }

  static void assertClose(double[][] expected, double[][] actual, double tolerance) {
    assertEquals(expected.length, actual.length);
    for (int row = 0; row < expected.length; row++) {
      assertArrayEquals(expected[row], actual[row], tolerance, "row " + row);
    }
  }

  static void assertRefused(String reason, Executable action) {
    String message = assertThrows(IllegalArgumentException.class, action).getMessage();
    assertTrue(message.contains(reason), message);
  }
}

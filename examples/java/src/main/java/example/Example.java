package example;

import java.util.Locale;
import java.util.Random;
import org.bregkern.Clustering;
import org.bregkern.Correlation;
import org.bregkern.Factor;
import org.bregkern.Solver;

/** Learns a kernel from labels, and repairs a correlation matrix. */
public final class Example {
  private static final int CLASSES = 3;

  private Example() {}

  /** Takes no arguments. */
  public static void main(String[] arguments) {
    // The class shows only in the difference of two columns, which share a much larger noise.
    Random random = new Random(1);
    double[][] data = new double[600][];
    int[] labels = new int[data.length];
    for (int row = 0; row < data.length; row++) {
      labels[row] = row % CLASSES;
      double noise = 5 * random.nextGaussian();
      data[row] = new double[] {noise + labels[row], noise + 0.1 * random.nextGaussian(), random.nextGaussian()};
    }

    try (Solver solver = Solver.learn(data, labels);
        Factor before = solver.initialFactor();
        Factor after = solver.factor()) {
      System.out.println(solver.summary());
      System.out.printf(Locale.ROOT, "K-means has NMI %.2f before learning and %.2f after%n",
          agreement(before, labels), agreement(after, labels));
    }

    double[] first = Correlation.nearest(new double[][] {{1, 1, 0}, {1, 1, 1}, {0, 1, 1}})[0];
    System.out.printf(Locale.ROOT, "Repaired first row: %.4f %.4f %.4f%n", first[0], first[1], first[2]);
  }

  private static double agreement(Factor factor, int[] labels) {
    try (Clustering clusters = Clustering.kmeans(factor, CLASSES)) {
      return Clustering.nmi(clusters.labels(), labels);
    }
  }
}

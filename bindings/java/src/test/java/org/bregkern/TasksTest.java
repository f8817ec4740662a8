package org.bregkern;

import static org.bregkern.Fixtures.gaussian;
import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TasksTest {
  private final double[][] data = Fixtures.classes(60, 2);
  private final int[] labels = Fixtures.labels(60);
  private final Factor factor = Factor.of(data);

  @Test
  void kmeansFindsTheClasses() {
    try (Clustering clusters = Clustering.kmeans(factor, 3)) {
      int[] found = clusters.labels();
      assertEquals(1, Clustering.nmi(labels, found), 1e-12);
      assertArrayEquals(found, clusters.assign(factor, DEFAULTS));
      double[][] centers = clusters.centers().toArray();
      assertEquals(IntStream.range(0, 60).mapToDouble(row -> Fixtures.distance(data[row], centers[found[row]])).sum(),
          clusters.inertia(), 1e-9);
    }
    assertArrayEquals(labels, Clustering.kmeans(factor, Matrix.of(Arrays.copyOf(data, 3)), DEFAULTS).labels());
  }

  @Test
  void neighborsAreThoseOfASort() {
    double[][] queries = gaussian(5, 2, 9);
    Neighbors found = Neighbors.find(factor, Factor.of(queries), 4, DEFAULTS);
    for (int query = 0; query < queries.length; query++) {
      double[] point = queries[query];
      int[] nearest = IntStream.range(0, 60).boxed()
          .sorted(Comparator.comparingDouble(row -> Fixtures.distance(point, data[row])))
          .limit(4).mapToInt(row -> row).toArray();
      assertArrayEquals(nearest, found.rows()[query]);
      assertEquals(Fixtures.distance(point, data[nearest[3]]), found.distances()[query][3], 1e-12);
    }
    assertEquals(60, Neighbors.find(factor, null, 1, DEFAULTS).rows().length);
    assertArrayEquals(labels, Neighbors.classify(factor, labels, null, 3, DEFAULTS));
  }

  @Test
  void aThresholdSeparatesPairs() {
    int[] i = {0, 1, 0, 1};
    int[] j = {3, 4, 1, 2};
    PairThreshold threshold = PairThreshold.fit(factor, i, j, new boolean[] {true, true, false, false}, DEFAULTS);
    assertEquals(1, threshold.accuracy());
    double[] signs = Arrays.stream(threshold.scores(factor, i, j, DEFAULTS)).map(Math::signum).toArray();
    assertArrayEquals(new double[] {1, 1, -1, -1}, signs);
  }

  @Test
  void halfACylinderUnfoldsToItsWidth() {
    double[][] points = new double[400][];
    Arrays.setAll(points, at -> new double[] {
        Math.cos(at / 10 * Math.PI / 39), Math.sin(at / 10 * Math.PI / 39), at % 10 * 0.08});
    try (Unfolding unfolding = Unfolding.of(Factor.of(points), 8, 2, DEFAULTS)) {
      assertEquals(Status.OPTIMAL, unfolding.status());
      double[][] flat = unfolding.embedding().toArray();
      assertEquals(Math.PI, Math.sqrt(Fixtures.distance(flat[0], flat[390])), 0.15);
      assertEquals(1, unfolding.pieces());
      assertTrue(unfolding.distortion() < 0.05);
      assertTrue(unfolding.eigenvalues()[1] > 10 * unfolding.eigenvalues()[2]);
    }
  }
}

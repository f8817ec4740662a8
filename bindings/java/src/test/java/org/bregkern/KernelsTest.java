package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.bregkern.Fixtures.gaussian;
import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KernelsTest {
  private final double[][] x = gaussian(12, 3, 1);
  private final double[][] gram = Fixtures.gram(x);
  private final Factor points = Factor.of(x);

  @Test
  void factorsHaveTheirKernels() {
    assertEquals(3, points.rank(DEFAULTS));
    assertEquals(gram[1][2], points.entries(new int[] {1}, new int[] {2}, DEFAULTS)[0], 1e-12);
    assertEquals(Fixtures.distance(x[1], x[2]), points.distances(new int[] {1}, new int[] {2}, DEFAULTS)[0], 1e-12);
    assertKernel((i, j) -> gram[i][j], Kernels.linear(points, 12, 0, DEFAULTS));
    assertKernel((i, j) -> gram[i][j], Kernels.fromMatrix(Matrix.of(gram), 0, 0, DEFAULTS));
    assertKernel((i, j) -> Math.pow(gram[i][j] + 0.5, 2), Kernels.polynomial(points, 2, 0.5, 12, 0, DEFAULTS));
    double gamma = Kernels.defaultGamma(points);
    assertKernel((i, j) -> Math.exp(-gamma * Fixtures.distance(x[i], x[j])), Kernels.rbf(points, 0, 12, 0, DEFAULTS));
    assertKernel((i, j) -> 2 * gram[i][j] + (i == j ? 3 : 0),
        Kernels.combine(List.of(points, Factor.identity(12)), new double[] {2, 3}, DEFAULTS));
  }

  @Test
  void aFunctionsModelTakesValuesWithTheLandmarks() {
    KernelFunction kernel = (i, j) -> Math.min(i, j) + 1;
    Factor factor = Kernels.fromFunction(12, kernel, 12, 0, DEFAULTS);
    int[] landmarks = factor.landmarks();
    double[][] values = Fixtures.table(12, landmarks.length, (i, j) -> kernel.value(i, landmarks[j]));
    assertKernel(kernel, factor.model().factor(Matrix.of(values), DEFAULTS));
    assertKernel(kernel, factor);
  }

  @Test
  void componentsFindTheWidestAxis() {
    Factor cross = Factor.of(new double[][] {{1, 3}, {1, -3}, {2, 0}, {0, 0}});
    try (Kernels.Components components = Kernels.components(cross, 1, DEFAULTS)) {
      assertArrayEquals(new double[] {18}, components.eigenvalues(), 1e-12);
      assertEquals(20, components.trace(), 1e-12);
      assertEquals(3, Math.abs(components.factor().toArray()[0][0]), 1e-12);
    }
  }

  @Test
  void divergencesFollowTheirFormulas() {
    Map<Divergence, Double> fourFromOne = Map.of(
        Divergence.LOGDET, 3 - Math.log(4), Divergence.VON_NEUMANN, 4 * Math.log(4) - 3, Divergence.FROBENIUS, 4.5);
    fourFromOne.forEach((divergence, expected) -> {
      double[] four = {4};
      double[] one = {1};
      assertEquals(expected, divergence.between(four, one), 1e-12);
      assertEquals(expected, divergence.between(Matrix.of(four, 1, 1), Matrix.of(one, 1, 1)), 1e-12);
      assertEquals(expected, divergence.between(Factor.of(new double[][] {{2}}), Factor.identity(1), DEFAULTS), 1e-12);
    });
  }

  private static void assertKernel(KernelFunction expected, Factor actual) {
    assertClose(Fixtures.table(12, 12, expected), Fixtures.kernel(actual), 1e-6);
  }
}

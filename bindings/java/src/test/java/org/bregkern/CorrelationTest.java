package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** On the 3 x 3 example of Higham (2002), who gives its answer to four places. */
class CorrelationTest {
  private final double[][] invalid = {{1, 1, 0}, {1, 1, 1}, {0, 1, 1}};
  private final double[][] answer = {{1, 0.7607, 0.1573}, {0.7607, 1, 0.7607}, {0.1573, 0.7607, 1}};
  private final Correlation problem = Correlation.of(Matrix.of(invalid));

  @Test
  void findsTheKnownAnswer() {
    assertClose(answer, Correlation.nearest(invalid), 1e-4);
    assertEquals(Status.OPTIMAL, problem.solve(DEFAULTS));
    assertEquals(Status.OPTIMAL, problem.status());
    assertEquals(0.5277904636, problem.distance(), 1e-5);
    assertEquals(1 - 0.7607, problem.largestChange(), 1e-4);
    assertTrue(problem.gap() <= 1e-6 && problem.iterations() > 0, problem.summary());
  }

  @Test
  void weightsProtectTheirEntries() {
    assertTrue(solved(problem.setVariableWeights(new double[] {100, 100, 1}))[0][1] > 0.95);
    assertEquals(1, solved(Correlation.of(Matrix.of(invalid)).setEntryWeights(corners(0, 1)))[0][2], 1e-2);
  }

  @Test
  void keepsFixedEntriesAndBounds() {
    assertEquals(0, solved(problem.setFixed(corners(1, 0)))[0][2], 1e-6);
    assertEquals(0.3, solved(Correlation.of(Matrix.of(invalid)).setLowerBounds(corners(0.3, Double.NaN)))[0][2], 1e-5);
    assertEquals(0.1, solved(Correlation.of(Matrix.of(invalid)).setUpperBounds(corners(0.1, Double.NaN)))[0][2], 1e-5);
  }

  @Test
  void keepsAFloorAndVariances() {
    Matrix covariance = Matrix.of(new double[][] {{4, 9}, {9, 9}});
    assertClose(new double[][] {{4, 4.5}, {4.5, 9}},
        solved(Correlation.of(covariance).setCovariance(true).setMinEigenvalue(0.25)), 1e-4);
  }

  @Test
  void limitsTheRank() {
    assertEquals(Status.LOCAL_OPTIMUM, problem.setRank(2).solve(DEFAULTS));
    assertClose(answer, Fixtures.kernel(problem.factor()), 1e-3);
    try (Correlation scaled = Correlation.of(Factor.of(new double[][] {{2, 0}, {0, 3}}))) {
      assertClose(new double[][] {{1, 0}, {0, 1}}, solved(scaled), 1e-6);
    }
  }

  @Test
  void countsMissingEntries() {
    try (Correlation gaps = Correlation.of(corners(Double.NaN, 1))) {
      assertEquals(1, solved(gaps)[0][2], 1e-2);
      assertEquals(1, gaps.missingCount());
    }
  }

  private static Matrix corners(double corner, double others) {
    return Matrix.of(Fixtures.table(3, 3, (i, j) -> Math.abs(i - j) == 2 ? corner : others));
  }

  private static double[][] solved(Correlation correlation) {
    assertTrue(correlation.solve(DEFAULTS).isSuccess(), correlation::summary);
    return correlation.toArray();
  }
}

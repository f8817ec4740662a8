package org.bregkern;

import static org.bregkern.Fixtures.assertRefused;
import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class InputTest {
  private final double[][] rows = {{1, 2, 3}, {4, 5, 6}};
  private final Factor factor = Factor.of(rows);

  @Test
  void everyLayoutGivesTheSameFactor() {
    DoubleBuffer offset = Fixtures.direct(8).put(new double[] {9, 1, 2, 3, 4, 5, 6}).flip().position(1);
    for (Matrix matrix : List.of(Matrix.of(new double[] {1, 2, 3, 4, 5, 6}, 2, 3),
        Matrix.of(new double[] {1, 4, 2, 5, 3, 6}, 3, 2).transpose(),
        Matrix.of(offset, 2, 3), Matrix.of(offset.asReadOnlyBuffer(), 2, 3))) {
      assertArrayEquals(rows, Factor.of(matrix).toArray());
    }
    assertArrayEquals(rows, factor.copyTo(Matrix.of(Fixtures.direct(6), 3, 2).transpose()).toArray());
  }

  @Test
  void badMatricesAreRefused() {
    assertRefused("row 1 has 1 elements", () -> Factor.of(new double[][] {{1, 2}, {3}}));
    assertRefused("rows is 0", () -> Factor.of(new double[0][]));
    assertRefused("data[1, 0] is NaN", () -> Factor.of(new double[][] {{1}, {Double.NaN}}));
    assertRefused("must have 6", () -> Matrix.of(new double[5], 2, 3));
    assertRefused("negative", () -> Matrix.of(new double[6], -2, -3));
    assertRefused("Java's limit", () -> Matrix.of(new double[0], 1 << 16, 1 << 16));
    assertRefused("the result is 2 x 3", () -> factor.copyTo(Matrix.of(new double[4], 2, 2)));
  }

  @Test
  void messagesCanCountFromOne() {
    Messages.countFrom(1);
    try {
      assertRefused("data[2, 1] is NaN", () -> Factor.of(new double[][] {{1}, {Double.NaN}}));
    } finally {
      Messages.countFrom(0);
    }
  }

  @Test
  void badBuffersAreRefused() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(9).order(ByteOrder.BIG_ENDIAN);
    assertRefused("byte order", () -> Matrix.of(bytes.asDoubleBuffer(), 1, 1));
    bytes.order(ByteOrder.nativeOrder()).position(1);
    assertRefused("multiple of 8", () -> Matrix.of(bytes.asDoubleBuffer(), 1, 1));
    assertRefused("direct", () -> Matrix.of(DoubleBuffer.allocate(1), 1, 1));
    assertRefused("has 0 elements", () -> Matrix.of(Fixtures.direct(1).put(1), 1, 1));
    assertRefused("read-only", () -> factor.copyTo(Matrix.of(Fixtures.direct(6).asReadOnlyBuffer(), 2, 3)));
    assertRefused("direct buffer", () -> Factor.borrow(Matrix.of(rows)));
  }

  @Test
  void arraysOfTheWrongLengthAreRefused() {
    int[] one = {0};
    int[] two = {0, 1};
    double[] few = {1};
    double[] enough = {1, 1};
    Relation[] equal = {Relation.EQUAL, Relation.EQUAL};
    Constraints set = new Constraints();
    for (Executable call : List.<Executable>of(
        () -> factor.entries(two, one, DEFAULTS),
        () -> set.addDistances(two, two, new Relation[] {Relation.EQUAL}, enough, null),
        () -> set.addDistances(two, two, equal, few, null),
        () -> set.addEntries(two, two, equal, enough, few),
        () -> set.addDifferences(two, two, one, equal, enough, null),
        () -> set.addVectors(Matrix.of(rows), few, Relation.EQUAL, 1, 1),
        () -> set.addSparse(two, two, few, Relation.EQUAL, 1, 1),
        () -> set.addTriplets(factor, two, two, one, null, 1),
        () -> set.addTriplets(factor, two, two, two, few, 1),
        () -> set.addPairs(factor, two, two, new boolean[1], 1),
        () -> Solver.learn(rows, one),
        () -> Clustering.nmi(two, one),
        () -> Divergence.LOGDET.between(enough, few),
        () -> Kernels.combine(List.of(factor, factor), few, DEFAULTS),
        () -> Neighbors.classify(factor, one, null, 1, DEFAULTS),
        () -> PairThreshold.fit(factor, two, two, new boolean[1], DEFAULTS))) {
      assertRefused("has 1 elements", call);
    }
    assertRefused("i[0] is -1", () -> set.addDistance(-1, 0, Relation.EQUAL, 1));
    assertEquals(0, set.size());
  }

  @Test
  void nullIsAnException() {
    Correlation problem = Correlation.of(Matrix.of(new double[][] {{1}}));
    for (Executable call : List.<Executable>of(
        () -> Factor.of((Matrix) null),
        () -> Factor.of(new double[][] {{1}, null}),
        () -> Factor.borrow(null),
        () -> Factor.standardize(null, DEFAULTS),
        () -> Factor.fromBytes(null),
        () -> factor.copyTo(null),
        () -> factor.rank(null),
        () -> factor.model().transform(null, Matrix.of(rows), DEFAULTS),
        () -> factor.model().factor(null, DEFAULTS),
        () -> new Constraints().addMatrix(null, Relation.EQUAL, 1, 1),
        () -> new Constraints().addDistance(0, 1, null, 1),
        () -> new Solver(factor, null),
        () -> Kernels.fromFunction(2, null, 1, 0, DEFAULTS),
        () -> problem.setEntryWeights(null),
        () -> problem.setFixed(null),
        () -> problem.setLowerBounds(null),
        () -> problem.setUpperBounds(null))) {
      assertThrows(NullPointerException.class, call);
    }
  }

  @Test
  void anUnsupportedPlatformIsNamed() {
    assertEquals("darwin-aarch64", NativeLibrary.platform("Mac OS X", "aarch64"));
    assertEquals("windows-x86_64", NativeLibrary.platform("Windows 11", "amd64"));
    Error error = assertThrows(UnsatisfiedLinkError.class, () -> NativeLibrary.find("aix-ppc64", "bregkern"));
    assertTrue(error.getMessage().contains("no native library for aix-ppc64"));
  }
}

package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.bregkern.Fixtures.gaussian;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifetimeTest {
  @Test
  void useAfterCloseIsAnException() {
    Factor factor = Factor.of(new double[][] {{1, 2}});
    Model model = factor.model();
    factor.close();
    factor.close();
    assertEquals("this Factor is closed", assertThrows(IllegalStateException.class, factor::rows).getMessage());
    assertThrows(IllegalStateException.class, () -> new Solver(factor, new Constraints()));
    assertEquals(2, model.outputColumns());
  }

  @Test
  void aSolverKeepsItsBorrowedBufferUntilItCloses() {
    DoubleBuffer buffer = Fixtures.direct(2).put(0, new double[] {1, 3});
    Matrix matrix = Matrix.of(buffer, 2, 1);
    WeakReference<DoubleBuffer> watched = new WeakReference<>(matrix.directBuffer());
    Solver solver;
    try (Factor factor = Factor.borrow(matrix)) {
      solver = new Solver(factor, new Constraints().addDistance(0, 1, Relation.EQUAL, 16));
    }
    matrix = null;
    System.gc();
    assertNotNull(watched.get());
    solver.solve();
    Model model = solver.model();
    solver.close();
    System.gc();
    assertNull(watched.get());
    assertEquals(2, Math.abs(model.transform(new double[][] {{1}})[0][0]), 1e-5);
  }

  @Test
  void anUnreferencedSolverSurvivesCollectionsInItsSolve() {
    Options collecting = Options.builder().onProgress(progress -> {
      System.gc();
      return true;
    }).build();
    assertEquals(Status.OPTIMAL, Fixtures.unsolved(collecting).solve());
  }

  @Test
  void eightThreadsSolveAtOnce() throws Exception {
    Matrix data = Matrix.of(Fixtures.classes(600, 160));
    double[][] noise = gaussian(300, 300, 2);
    double[][] invalid = Fixtures.table(300, 300, (i, j) -> i == j ? 1 : (noise[i][j] + noise[j][i]) / 4);
    Options options = Options.builder().threads(2).build();
    Callable<double[][][]> job = () -> {
      try (Solver solver = Solver.learn(data, Fixtures.labels(600), options)) {
        assertEquals(Status.OPTIMAL, solver.status());
        return new double[][][] {Fixtures.gram(solver.b()), Correlation.nearest(invalid)};
      }
    };
    double[][][] alone = job.call();
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      for (Future<double[][][]> result : pool.invokeAll(Collections.nCopies(8, job))) {
        assertClose(alone[0], result.get()[0], 1e-9);
        assertClose(alone[1], result.get()[1], 1e-9);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void threadsMayChangeOneSet() {
    try (Constraints set = new Constraints()) {
      IntStream.range(0, 4).mapToObj(thread -> CompletableFuture.runAsync(
          () -> IntStream.range(0, 2000).forEach(at -> set.addDistance(at, 0, Relation.AT_MOST, 1)),
          task -> new Thread(task).start())).toList().forEach(CompletableFuture::join);
      assertEquals(8000, set.toList().size());
    }
  }

  /** A leak of the factor alone would be 500 MB. The heap is touched at the start, so only native memory can grow. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void tenThousandRoundsLeaveMemoryFlat(boolean close) throws IOException {
    Matrix data = Matrix.of(gaussian(800, 8, 3));
    long settled = 0;
    for (int round = -1000; round < 10_000; round++) {
      Factor factor = Factor.of(data);
      Constraints set = new Constraints().addDistance(0, 1, Relation.AT_MOST, 1);
      Solver solver = new Solver(factor, set);
      solver.solve();
      // A listener that refers to its own solver must not keep it alive.
      solver.setOptions(Options.builder().onProgress(progress -> solver.gap() > 0).build());
      Model model = solver.model();
      if (close) {
        List.of(factor, set, solver, model).forEach(Resource::close);
      }
      if (round % 250 == 0) {
        System.gc();
      }
      settled = round == 0 ? residentKilobytes() : settled;
    }
    long growth = residentKilobytes() - settled;
    assertTrue(growth < 40_000, growth + " kB");
  }

  private static long residentKilobytes() throws IOException {
    return Long.parseLong(Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
  }
}

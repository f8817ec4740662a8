package org.bregkern;

import static org.bregkern.Options.DEFAULTS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

class CallbacksTest {
  private final RuntimeException failure = new ArithmeticException("from the callback");
  private Solver solver;

  @Test
  void aListenerSeesProgressAndCancels() {
    List<Progress> seen = new ArrayList<>();
    listen(progress -> seen.add(progress) && progress.iterations() < 2);
    assertEquals(Status.CANCELLED, solver.solve());
    assertEquals(2, seen.get(seen.size() - 1).iterations());
    assertTrue(seen.get(0).gap() > 0 && seen.get(0).violation() == 0);
    solver.setOptions(DEFAULTS);
    assertEquals(Status.OPTIMAL, solver.solve());
  }

  @Test
  void anExceptionReachesTheCaller() {
    Options options = listen(progress -> {
      throw failure;
    });
    Factor points = solver.initialFactor();
    for (Executable call : List.<Executable>of(
        solver::solve,
        () -> Solver.learn(Matrix.of(points.toArray()), Fixtures.labels(90), options),
        () -> Clustering.kmeans(points, 3, 1, options),
        () -> Correlation.of(Matrix.of(new double[][] {{1, 1, 0}, {1, 1, 1}, {0, 1, 1}})).solve(options),
        () -> Kernels.fromFunction(5, (i, j) -> {
          throw failure;
        }, 2, 0, DEFAULTS))) {
      assertSame(failure, assertThrows(RuntimeException.class, call));
    }
    assertEquals(Status.CANCELLED, solver.status());
  }

  @Test
  void anInterruptCancels() {
    solver = Fixtures.unsolved(DEFAULTS);
    Solver loaded = Solver.fromBytes(solver.toBytes());
    Thread.currentThread().interrupt();
    try {
      assertEquals(Status.CANCELLED, solver.solve());
      assertEquals(Status.CANCELLED, loaded.solve());
      assertThrows(CancellationException.class, () -> Kernels.fromFunction(5, Math::min, 2, 0, DEFAULTS));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(Status.OPTIMAL, solver.solve());
  }

  @Test
  void aSearchHasNoPartialResult() {
    try (Factor points = Factor.of(Fixtures.gaussian(300_000, 16, 1))) {
      Options failing = Options.builder().onProgress(progress -> {
        throw failure;
      }).build();
      assertSame(failure, assertThrows(RuntimeException.class, () -> Neighbors.find(points, null, 1, failing)));
      Thread.currentThread().interrupt();
      try {
        assertThrows(CancellationException.class, () -> Neighbors.find(points, null, 1, DEFAULTS));
      } finally {
        assertTrue(Thread.interrupted());
      }
    }
  }

  @Test
  @Timeout(60)
  void anotherThreadCancelsWithoutWaiting() {
    listen(progress -> CompletableFuture.runAsync(solver::cancel).join() == null);
    assertEquals(Status.CANCELLED, solver.solve());
  }

  @Test
  void aListenerMayReadButNotChange() {
    listen(progress -> {
      assertEquals(6, solver.b().length);
      assertThrows(IllegalStateException.class, solver::step);
      return false;
    });
    assertEquals(Status.CANCELLED, solver.solve());
  }

  @Test
  void aListenerMaySolveSomethingElse() {
    listen(progress -> Fixtures.unsolved(Options.builder().onProgress(inner -> false).build()).solve()
        == Status.CANCELLED);
    assertEquals(Status.OPTIMAL, solver.solve());
  }

  @Test
  void closingDuringASolveWaitsForItsEnd() {
    listen(progress -> {
      solver.close();
      return true;
    });
    assertEquals(Status.OPTIMAL, solver.solve());
    assertThrows(IllegalStateException.class, solver::status);
  }

  private Options listen(ProgressListener listener) {
    Options options = Options.builder().onProgress(listener).build();
    solver = Fixtures.unsolved(options);
    return options;
  }
}

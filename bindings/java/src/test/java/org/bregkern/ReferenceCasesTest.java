package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The problems in tests/cases, whose README gives the format and the tolerances. */
class ReferenceCasesTest {
  private static final Map<String, Divergence> DIVERGENCES =
      Map.of("logdet", Divergence.LOGDET, "vonneumann", Divergence.VON_NEUMANN, "frobenius", Divergence.FROBENIUS);
  private static final Map<String, Relation> RELATIONS =
      Map.of("<=", Relation.AT_MOST, "=", Relation.EQUAL, ">=", Relation.AT_LEAST);

  private Iterator<String> tokens;

  static Stream<Path> cases() throws IOException {
    return Files.list(Fixtures.ROOT.resolve("tests/cases")).filter(file -> file.toString().endsWith(".txt"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void matches(Path file) throws IOException {
    tokens = List.of(Files.readString(file).strip().split("\\s+")).iterator();
    Options options = Options.builder().divergence(DIVERGENCES.get(after("divergence"))).tolerance(1e-8).build();
    int size = Integer.parseInt(after("factor"));
    try (Factor factor = Factor.of(matrix(size, (int) number()));
        Constraints constraints = constraints(size);
        Solver solver = new Solver(factor, constraints, options)) {
      assertEquals(Status.valueOf(after("status").toUpperCase(Locale.ROOT)), solver.solve());
      if (solver.status() == Status.INFEASIBLE) {
        double[] bounds = constraints.toList().stream().mapToDouble(Constraint::bound).toArray();
        assertTrue(Fixtures.dot(bounds, solver.certificate()) < 0);
        assertNotEquals(0, solver.certificate()[solver.conflicts()[0]]);
        return;
      }
      double objective = Double.parseDouble(after("objective"));
      assertEquals(objective, solver.objective(), 1e-6 * (1 + objective));
      double[][] kernel = matrix(Integer.parseInt(after("kernel")), size);
      double largest = Arrays.stream(kernel).flatMapToDouble(Arrays::stream).max().orElseThrow();
      assertClose(kernel, Fixtures.kernel(solver.factor()), 1e-3 * largest);
    }
  }

  private Constraints constraints(int size) {
    Constraints constraints = new Constraints();
    for (int left = Integer.parseInt(after("constraints")); left > 0; left--) {
      String kind = tokens.next();
      int[] i = {(int) number()};
      int[] j = {(int) number()};
      Relation[] relation = {RELATIONS.get(tokens.next())};
      double[] bound = {number()};
      double[] weight = {number()};
      switch (kind) {
        case "distance" -> constraints.addDistances(i, j, relation, bound, weight);
        case "entry" -> constraints.addEntries(i, j, relation, bound, weight);
        case "triplet" -> constraints.addDifferences(i, j, new int[] {(int) number()}, relation, bound, weight);
        case "trace" -> constraints.addTrace(relation[0], bound[0], weight[0]);
        case "matrix" -> constraints.addMatrix(Matrix.of(matrix(size, size)), relation[0], bound[0], weight[0]);
        default -> throw new AssertionError(kind);
      }
    }
    return constraints;
  }

  private String after(String keyword) {
    assertEquals(keyword, tokens.next());
    return tokens.next();
  }

  private double number() {
    return Double.parseDouble(tokens.next().replace("inf", "Infinity"));
  }

  private double[][] matrix(int rows, int columns) {
    return Fixtures.table(rows, columns, (i, j) -> number());
  }
}

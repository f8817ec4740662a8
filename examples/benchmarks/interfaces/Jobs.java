import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bregkern.Clustering;
import org.bregkern.Constraints;
import org.bregkern.Correlation;
import org.bregkern.Divergence;
import org.bregkern.Factor;
import org.bregkern.Kernels;
import org.bregkern.Matrix;
import org.bregkern.Model;
import org.bregkern.Neighbors;
import org.bregkern.Options;
import org.bregkern.Relation;
import org.bregkern.Solver;
import org.bregkern.Unfolding;

/** The Java side of suites/interfaces.py, which describes the protocol. */
final class Jobs {
  private final Path folder;
  private final Map<String, DoubleSupplier> jobs = new HashMap<>();
  private final Matrix points;
  private final Options options;

  private Jobs(Path folder) throws IOException {
    this.folder = folder;
    points = matrix("points");
    options = Options.builder().threads(1).seed((long) numbers("seed")[0]).build();
    addLearning();
    addSolves();
    addTasks();
  }

  /** Takes the folder of inputs. */
  public static void main(String[] arguments) throws IOException {
    Map<String, DoubleSupplier> jobs = new Jobs(Path.of(arguments[0])).jobs;
    for (Scanner input = new Scanner(System.in); input.hasNext(); ) {
      DoubleSupplier job = jobs.get(input.next());
      int repeats = input.nextInt();
      double result = 0;
      long start = System.nanoTime();
      for (int done = 0; done < repeats; done++) {
        result = job.getAsDouble();
      }
      System.out.println((System.nanoTime() - start) / 1e9 + " " + result);
    }
  }

  private void addLearning() throws IOException {
    int[] labels = integers("labels");
    Model model = Solver.learn(points, labels, options).model();
    double[][] nested = points.toArray();
    jobs.put("labels", () -> readFit(Solver.learn(points, labels, options)));
    jobs.put("transform", () -> model.transform(points, room(points.rows(), points.columns()), options).get(0, 0));
    jobs.put("nested",
        () -> model.transform(Matrix.of(nested), room(points.rows(), points.columns()), options).toArray()[0][0]);
  }

  private void addSolves() throws IOException {
    int[] i = integers("i");
    int[] j = integers("j");
    double[] bounds = numbers("bounds");
    Relation[] relations = Arrays.stream(integers("relations"))
        .mapToObj(sign -> sign > 0 ? Relation.AT_MOST : Relation.AT_LEAST).toArray(Relation[]::new);
    for (Divergence divergence : Divergence.values()) {
      String name = divergence.name().toLowerCase(Locale.ROOT).replace("_", "");
      double[] weights = numbers(name);
      Options settings = options.toBuilder().divergence(divergence).build();
      add(name, points, factor -> {
        try (Constraints constraints = new Constraints().addDistances(i, j, relations, bounds, weights)) {
          Solver solver = new Solver(factor, constraints, settings);
          solver.solve();
          return readFit(solver);
        }
      });
    }
    add("distances", points, factor -> factor.distances(i, j, options)[0]);
  }

  private void addTasks() throws IOException {
    Matrix queries = matrix("queries");
    Matrix invalid = matrix("invalid");
    add("rbf", points, factor -> readRows(Kernels.rbf(factor, 0, 51, 0, options)));
    add("components", points, factor -> readRows(Kernels.components(factor, 2, options).factor()));
    add("save", points, factor -> readRows(Factor.fromBytes(factor.toBytes())));
    add("kmeans", points, factor -> {
      try (Clustering clustering = Clustering.kmeans(factor, 7, 1, options)) {
        clustering.labels();
        return clustering.inertia();
      }
    });
    add("neighbors", points, factor -> {
      try (Factor asked = Factor.borrow(queries)) {
        return Neighbors.find(factor, asked, 5, options).distances()[0][0];
      }
    });
    add("unfold", matrix("sheet"), factor -> {
      try (Unfolding unfolding = Unfolding.of(factor, 8, 2, options)) {
        return readRows(unfolding.embedding());
      }
    });
    jobs.put("correlation", () -> {
      try (Correlation problem = Correlation.of(invalid)) {
        problem.solve(options);
        problem.copyTo(room(invalid.rows(), invalid.columns()));
        return problem.distance();
      }
    });
  }

  private void add(String name, Matrix input, ToDoubleFunction<Factor> job) {
    jobs.put(name, () -> {
      try (Factor factor = Factor.borrow(input)) {
        return job.applyAsDouble(factor);
      }
    });
  }

  private static Matrix room(int rows, int columns) {
    return Matrix.of(new double[rows * columns], rows, columns);
  }

  private static double readRows(Factor factor) {
    try (factor) {
      return factor.copyTo(room(factor.rows(), factor.columns())).get(0, 0);
    }
  }

  private static double readFit(Solver solver) {
    try (solver) {
      readRows(solver.factor());
      return solver.objective();
    }
  }

  private Matrix matrix(String name) throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve(name));
    DoubleBuffer values = ByteBuffer.allocateDirect(bytes.length).order(ByteOrder.nativeOrder()).put(0, bytes)
        .asDoubleBuffer();
    int rows = (int) values.get();
    int columns = (int) values.get();
    return Matrix.of(values, rows, columns);
  }

  private double[] numbers(String name) throws IOException {
    Matrix column = matrix(name);
    return IntStream.range(0, column.rows()).mapToDouble(row -> column.get(row, 0)).toArray();
  }

  private int[] integers(String name) throws IOException {
    return Arrays.stream(numbers(name)).mapToInt(value -> (int) value).toArray();
  }
}

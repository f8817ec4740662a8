import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Scanner;
import org.bregkern.Clustering;
import org.bregkern.Correlation;
import org.bregkern.Factor;
import org.bregkern.Kernels;
import org.bregkern.Matrix;
import org.bregkern.Model;
import org.bregkern.Neighbors;
import org.bregkern.Options;
import org.bregkern.Solver;

/** The Java side of suites/java_binding.py. It makes the call that each line of input names, and prints the seconds. */
final class JavaCalls {
  private JavaCalls() {}

  /** Takes a folder with the suite's input files. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    int[] labels = Arrays.stream(read(folder, "labels")).mapToInt(label -> (int) label).toArray();
    double[] flat = read(folder, "points");
    int rows = labels.length;
    int columns = flat.length / rows;
    Matrix points = Matrix.of(flat, rows, columns);
    Matrix out = Matrix.of(new double[flat.length], rows, columns);
    Matrix directPoints = Matrix.of(direct(flat), rows, columns);
    Matrix directOut = Matrix.of(direct(flat), rows, columns);
    double[][] nested = points.toArray();
    double[] entries = read(folder, "invalid");
    int size = (int) Math.sqrt(entries.length);
    Matrix invalid = Matrix.of(entries, size, size);
    Matrix repaired = Matrix.of(entries.clone(), size, size);
    int[] i = Arrays.stream(read(folder, "i")).mapToInt(row -> (int) row).toArray();
    int[] j = Arrays.stream(read(folder, "j")).mapToInt(row -> (int) row).toArray();

    Options one = Options.builder().threads(1).build();
    Factor factor = Factor.of(points);
    Factor queries = Factor.of(Arrays.copyOf(nested, 200));
    Model model = Solver.learn(points, labels, one).model();
    Map<String, Runnable> calls = Map.ofEntries(
        Map.entry("learn", () -> Solver.learn(points, labels, one).close()),
        Map.entry("learn_nested", () -> Solver.learn(Matrix.of(nested), labels, one).close()),
        Map.entry("create", () -> Factor.of(points).close()),
        Map.entry("transform", () -> model.transform(points, out, one)),
        Map.entry("transform_direct", () -> model.transform(directPoints, directOut, one)),
        Map.entry("transform_nested", () -> model.transform(Matrix.of(nested), out, one).toArray()),
        Map.entry("distances", () -> factor.distances(i, j, one)),
        Map.entry("kmeans", () -> Clustering.kmeans(factor, 10, 1, one).close()),
        Map.entry("neighbors", () -> Neighbors.find(factor, queries, 10, one)),
        Map.entry("rbf", () -> Kernels.rbf(factor, 0, 50, 0, one).close()),
        Map.entry("correlation", () -> {
          try (Correlation problem = Correlation.of(invalid)) {
            problem.solve(one);
            problem.copyTo(repaired);
          }
        }));

    for (Scanner input = new Scanner(System.in); input.hasNext(); ) {
      Runnable call = calls.get(input.next());
      long start = System.nanoTime();
      call.run();
      System.out.println((System.nanoTime() - start) / 1e9);
    }
  }

  private static double[] read(Path folder, String name) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))).order(ByteOrder.nativeOrder());
    double[] values = new double[bytes.capacity() / Double.BYTES];
    bytes.asDoubleBuffer().get(values);
    return values;
  }

  private static DoubleBuffer direct(double[] values) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(Double.BYTES * values.length).order(ByteOrder.nativeOrder());
    return bytes.asDoubleBuffer().put(0, values);
  }
}

package org.bregkern;

import static org.bregkern.Fixtures.assertClose;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Against the files in tests/saved/v1, which C wrote and every binding reads. */
class StorageTest {
  private static final Path SAVED = Fixtures.ROOT.resolve("tests/saved/v1");

  @Test
  void savesWhatItLoads() throws IOException {
    assertArrayEquals(bytes("model"), Model.fromBytes(bytes("model")).toBytes());
    assertArrayEquals(bytes("factor"), Factor.fromBytes(bytes("factor")).toBytes());
    assertArrayEquals(bytes("constraints"), Constraints.fromBytes(bytes("constraints")).toBytes());
    assertArrayEquals(bytes("solver"), Solver.fromBytes(bytes("solver")).toBytes());
  }

  @Test
  void mapsPointsAsCDoes() throws IOException {
    assertClose(table("mapped"), Model.fromBytes(bytes("model")).transform(table("points")), 1e-12);
    assertClose(table("mapped"), Factor.fromBytes(bytes("factor")).toArray(), 1e-12);
  }

  @Test
  void aLoadedSolverKeepsItsOptionsThroughAnUpdate() throws IOException {
    try (Solver solver = Solver.fromBytes(bytes("solver"))) {
      assertEquals(Status.OPTIMAL, solver.status());
      solver.updateOptions(Options.builder().threads(1).onProgress(progress -> false).build());
      assertEquals(Divergence.VON_NEUMANN, solver.divergence());
      solver.addConstraints(new Constraints().addDistance(0, 1, Relation.EQUAL, 0.01));
      assertEquals(Status.CANCELLED, solver.solve());
    }
  }

  @Test
  void aModelIsSerializable() throws IOException, ClassNotFoundException {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(stream)) {
      out.writeObject(Model.fromBytes(bytes("model")));
    }
    byte[] written = stream.toByteArray();
    assertArrayEquals(bytes("model"), deserialize(written).toBytes());
    written[written.length - 100] ^= 1;
    assertThrows(InvalidObjectException.class, () -> deserialize(written));
  }

  @Test
  void wrongBytesAreRefused() throws IOException {
    for (byte[] wrong : List.of(new byte[0], Arrays.copyOf(bytes("model"), 100), bytes("factor"))) {
      assertThrows(IllegalArgumentException.class, () -> Model.fromBytes(wrong));
    }
  }

  private static Model deserialize(byte[] written) throws IOException, ClassNotFoundException {
    return (Model) new ObjectInputStream(new ByteArrayInputStream(written)).readObject();
  }

  private static byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(SAVED.resolve(name + ".bk"));
  }

  private static double[][] table(String name) throws IOException {
    return Files.readAllLines(SAVED.resolve(name + ".csv")).stream()
        .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
        .toArray(double[][]::new);
  }
}

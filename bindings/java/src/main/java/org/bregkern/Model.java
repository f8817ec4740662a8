package org.bregkern;

import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serial;
import java.io.Serializable;
import java.util.function.BiConsumer;

/**
 * The map from raw points to rows of a factor. Inner products and distances between mapped points are the kernel's.
 * A model never changes.
 */
@SuppressWarnings("serial") // Only SavedForm is ever written, so Resource needs no constructor for reading.
public final class Model extends Resource implements Serializable {
  Model(BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_model_free, maker));
  }

  /** Reads what {@link #toBytes()} wrote, or its counterpart in any other language. */
  public static Model fromBytes(byte[] bytes) {
    return new Model((call, out) -> Native.bk_model_load(bytes.length, bytes, out));
  }

  /** The model in the format that every bregkern binding reads. */
  public byte[] toBytes() {
    return Storage.save(this, Native::bk_model_save);
  }

  /** How many numbers a raw point has. */
  public int inputColumns() {
    return Call.forCount((call, out) -> Native.bk_model_input_columns(call.read(this), out));
  }

  /** How many numbers a mapped point has. */
  public int outputColumns() {
    return Call.forCount((call, out) -> Native.bk_model_output_columns(call.read(this), out));
  }

  /** Maps each row. */
  public double[][] transform(double[][] rows) {
    Matrix data = rows.length == 0 ? Matrix.zeros(0, inputColumns()) : Matrix.of(rows);
    return transform(data, Matrix.zeros(data.rows(), outputColumns()), Options.DEFAULTS).toArray();
  }

  /** Maps each row of {@code data} to a row of {@code out}, which it returns. The two must not share memory. */
  public Matrix transform(Matrix data, Matrix out, Options options) {
    Call.run(call ->
        Native.bk_model_transform(call.read(this), Matrix.input(data), call.quiet(options), Matrix.output(out)));
    return out;
  }

  /** The mapped points as a factor: the form in which {@link Neighbors} and {@link Clustering} take new points. */
  public Factor factor(Matrix data, Options options) {
    return new Factor(
        (call, out) -> Native.bk_model_factor(call.read(this), Matrix.input(data), call.quiet(options), out));
  }

  @Serial
  private Object writeReplace() {
    return new SavedForm(toBytes());
  }

  private record SavedForm(byte[] bytes) implements Serializable {
    @Serial
    private Object readResolve() throws ObjectStreamException {
      try {
        return fromBytes(bytes);
      } catch (IllegalArgumentException cause) {
        throw new InvalidObjectException(cause.getMessage());
      }
    }
  }
}

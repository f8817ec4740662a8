package org.bregkern;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.Objects;

/** A view of numbers as a matrix. The library reads flat arrays and direct buffers where they lie. */
public final class Matrix {
  // src/main/c/arrays.c reads these fields. Either the array or the buffer is null.
  private final double[] array;
  private final DoubleBuffer buffer;
  private final int rows;
  private final int columns;
  private final int rowStride;
  private final int columnStride;

  private Matrix(double[] array, DoubleBuffer buffer, int rows, int columns, int rowStride, int columnStride) {
    this.array = array;
    this.buffer = buffer;
    this.rows = rows;
    this.columns = columns;
    this.rowStride = rowStride;
    this.columnStride = columnStride;
  }

  /** A copy of rows that all have one length. */
  public static Matrix of(double[][] rows) {
    int columns = rows.length == 0 ? 0 : row(rows, 0).length;
    Matrix matrix = zeros(rows.length, columns);
    for (int at = 0; at < rows.length; at++) {
      double[] row = row(rows, at);
      if (row.length != columns) {
        throw new IllegalArgumentException("row " + at + " has " + row.length + " elements, but row 0 has " + columns);
      }
      System.arraycopy(row, 0, matrix.array, at * columns, columns);
    }
    return matrix;
  }

  /** A view of an array that holds one row after another. For columns, swap the sizes and {@link #transpose()}. */
  public static Matrix of(double[] values, int rows, int columns) {
    Arguments.requireLength("values", values.length, size(rows, columns));
    return new Matrix(values, null, rows, columns, columns, 1);
  }

  /**
   * A view of a buffer from its position to its limit, one row after another. It must be direct, aligned to 8 bytes and
   * in {@link ByteOrder#nativeOrder()}, which is not Java's default.
   */
  public static Matrix of(DoubleBuffer values, int rows, int columns) {
    DoubleBuffer slice = values.slice();
    if (!slice.isDirect()) {
      throw new IllegalArgumentException("the buffer is on the heap, but it must be direct: pass its array instead");
    }
    if (slice.order() != ByteOrder.nativeOrder()) {
      throw new IllegalArgumentException("the buffer's byte order is " + slice.order() + ", but it must be "
          + ByteOrder.nativeOrder() + ": call order(ByteOrder.nativeOrder()) on the ByteBuffer before filling it");
    }
    Arguments.requireLength("the buffer from its position to its limit", slice.remaining(), size(rows, columns));
    NativeLibrary.load();
    if (!Native.is_aligned(slice)) {
      throw new IllegalArgumentException("the buffer must start at a multiple of 8 bytes: see ByteBuffer.alignedSlice");
    }
    return new Matrix(null, slice, rows, columns, columns, 1);
  }

  /** How many rows there are. */
  public int rows() {
    return rows;
  }

  /** How many columns there are. */
  public int columns() {
    return columns;
  }

  /** One entry. */
  public double get(int row, int column) {
    int at = Objects.checkIndex(row, rows) * rowStride + Objects.checkIndex(column, columns) * columnStride;
    return array == null ? buffer.get(at) : array[at];
  }

  /** A view of the same numbers with rows and columns swapped. */
  public Matrix transpose() {
    return new Matrix(array, buffer, columns, rows, columnStride, rowStride);
  }

  /** A copy, with an array for each row. */
  public double[][] toArray() {
    DoubleBuffer values = values();
    double[][] result = new double[rows][];
    for (int row = 0; row < rows; row++) {
      result[row] = new double[columns];
      if (columnStride == 1) {
        values.get(row * rowStride, result[row]);
      } else {
        for (int column = 0; column < columns; column++) {
          result[row][column] = get(row, column);
        }
      }
    }
    return result;
  }

  @Override
  public String toString() {
    return "Matrix[" + rows + " x " + columns + "]";
  }

  static Matrix zeros(int rows, int columns) {
    return of(new double[size(rows, columns)], rows, columns);
  }

  /** For a call that takes one pass over the numbers. JNI would crash on null. */
  static Matrix input(Matrix matrix) {
    return Objects.requireNonNull(matrix, "a matrix is null");
  }

  static Matrix output(Matrix matrix) {
    if (input(matrix).buffer != null && matrix.buffer.isReadOnly()) {
      throw new IllegalArgumentException("out is a read-only buffer");
    }
    return matrix;
  }

  /** For a long call, which must not pin an array. */
  Matrix offHeap() {
    if (array == null) {
      return this;
    }
    ByteBuffer bytes = ByteBuffer.allocateDirect(Arguments.arrayLength((long) Double.BYTES * array.length));
    DoubleBuffer copy = bytes.order(ByteOrder.nativeOrder()).asDoubleBuffer().put(0, array);
    return new Matrix(null, copy, rows, columns, rowStride, columnStride);
  }

  DoubleBuffer directBuffer() {
    if (buffer == null) {
      throw new IllegalArgumentException("the matrix is on the heap, but only a direct buffer can be borrowed");
    }
    return buffer;
  }

  private DoubleBuffer values() {
    return array == null ? buffer : DoubleBuffer.wrap(array);
  }

  private static double[] row(double[][] rows, int at) {
    if (rows[at] == null) {
      throw new NullPointerException("row " + at + " is null");
    }
    return rows[at];
  }

  private static int size(int rows, int columns) {
    if (rows < 0 || columns < 0) {
      throw new IllegalArgumentException("the matrix is " + rows + " x " + columns + ", but sizes cannot be negative");
    }
    return Arguments.arrayLength((long) rows * columns);
  }
}

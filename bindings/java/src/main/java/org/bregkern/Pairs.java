package org.bregkern;

/** Pairs of row numbers, as the C API takes them. */
record Pairs(long[] i, long[] j) {
  static Pairs of(int[] i, int[] j) {
    return new Pairs(Arguments.widen(i), Arguments.widen("j", j, i.length));
  }

  int count() {
    return i.length;
  }

  /** One number for each pair. */
  double[] measure(Measure measure) {
    return Call.fill(new double[count()], (call, out) -> measure.write(call, this, out));
  }

  interface Measure {
    void write(Call call, Pairs pairs, double[] out);
  }
}

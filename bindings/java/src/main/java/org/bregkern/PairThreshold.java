package org.bregkern;

/**
 * A rule that calls two points similar when they are near.
 *
 * @param distance the squared distance below which a pair is similar
 * @param accuracy the balanced accuracy on the pairs that it was fitted to
 */
public record PairThreshold(double distance, double accuracy) {
  /** The threshold that best separates the similar pairs from the others. */
  public static PairThreshold fit(Factor factor, int[] i, int[] j, boolean[] similar, Options options) {
    int[] flags = Arguments.flags("similar", similar, Arguments.pairCount(i, j));
    double[] accuracy = new double[1];
    double distance = Call.forDouble((call, out) -> Native.bk_pair_threshold(
        call.read(factor), i.length, i, j, flags, call.quiet(options), accuracy, out));
    return new PairThreshold(distance, accuracy[0]);
  }

  /** A score between -1 and 1 for each pair, which is positive if it is similar. */
  public double[] scores(Factor factor, int[] i, int[] j, Options options) {
    return Call.fill(new double[Arguments.pairCount(i, j)],
        (call, out) -> Native.bk_pair_scores(call.read(factor), i.length, i, j, distance, call.quiet(options), out));
  }
}

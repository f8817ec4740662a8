package org.bregkern;

/**
 * Learning from a factor that is spread over many machines. The solve needs only the constrained rows and a small
 * summary of the rest. Summarise each partition, merge the summaries in any order, and learn on one machine.
 */
public final class Partitions {
  private Partitions() {}

  /** A factor of at most r rows with the same G'G: the R of G = Q R. */
  public static Factor summarize(Factor partition, Options options) {
    return new Factor((call, out) -> Native.bk_factor_summarize(call.read(partition), call.quiet(options), out));
  }

  /** The summary of the rows behind both summaries. */
  public static Factor merge(Factor first, Factor second, Options options) {
    return new Factor(
        (call, out) -> Native.bk_factor_merge_summaries(call.read(first), call.read(second), call.quiet(options), out));
  }

  /**
   * The rows of {@code part}, standing for the whole factor that they are among. A solver on it finds the whole
   * factor's map, for any constraints on those rows. {@link Divergence#LOGDET} needs no summary.
   */
  public static Factor withSummary(Factor part, Factor summary, Options options) {
    return new Factor(
        (call, out) -> Native.bk_factor_with_summary(call.read(part), call.read(summary), call.quiet(options), out));
  }
}

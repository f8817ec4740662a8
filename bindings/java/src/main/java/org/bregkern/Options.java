package org.bregkern;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Settings for solves and for the other calls that take time or draw random numbers. Immutable. */
public final class Options {
  /** Every setting at its default. */
  public static final Options DEFAULTS = new Options(List.of(), null);

  private final List<LongConsumer> settings;
  private final ProgressListener listener;

  private Options(List<LongConsumer> settings, ProgressListener listener) {
    this.settings = List.copyOf(settings);
    this.listener = listener;
  }

  /** Starts from the defaults. */
  public static Builder builder() {
    return DEFAULTS.toBuilder();
  }

  /** Starts from these options. */
  public Builder toBuilder() {
    return new Builder(this);
  }

  void applyTo(long address) {
    settings.forEach(setting -> setting.accept(address));
  }

  ProgressListener listener() {
    return listener;
  }

  /** Collects settings. */
  public static final class Builder {
    private final List<LongConsumer> settings;
    private ProgressListener listener;

    private Builder(Options start) {
      settings = new ArrayList<>(start.settings);
      listener = start.listener;
    }

    /** Default {@link Divergence#LOGDET}, but {@link Divergence#FROBENIUS} for correlation matrices. */
    public Builder divergence(Divergence divergence) {
      return with(options -> Native.bk_options_set_divergence(options, divergence.ordinal()));
    }

    /** Default {@link Method#AUTO}. */
    public Builder method(Method method) {
      return with(options -> Native.bk_options_set_method(options, method.ordinal()));
    }

    /** On the relative duality gap and on the relative violation of hard constraints. Default 1e-6. */
    public Builder tolerance(double tolerance) {
      return with(options -> Native.bk_options_set_tolerance(options, tolerance));
    }

    /** For each solve. Default 100,000. */
    public Builder maxIterations(long maxIterations) {
      return with(options -> Native.bk_options_set_max_iterations(options, maxIterations));
    }

    /** For each solve. By default there is none. */
    public Builder timeLimit(Duration limit) {
      return with(options -> Native.bk_options_set_time_limit(options, limit.getSeconds() + limit.getNano() / 1e9));
    }

    /** The most threads that a call may use, the caller's included. The default, 0, is one for each processor. */
    public Builder threads(int threads) {
      return with(options -> Native.bk_options_set_threads(options, threads));
    }

    /** The same seed and thread count give the same result on one machine. Default 0. */
    public Builder seed(long seed) {
      return with(options -> Native.bk_options_set_seed(options, seed));
    }

    /** Null removes the listener. */
    public Builder onProgress(ProgressListener listener) {
      this.listener = listener;
      return this;
    }

    /** Throws {@link IllegalArgumentException} if a setting is out of range. */
    public Options build() {
      Options options = new Options(settings, listener);
      Call.run(call -> call.quiet(options));
      return options;
    }

    private Builder with(LongConsumer setting) {
      settings.add(setting);
      return this;
    }
  }
}

#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_options_create(bk_options** result) {
  return guarded([&] { give(result); });
}

void bk_options_free(bk_options* options) { release(options); }

bk_error bk_options_set_divergence(bk_options* options, bk_divergence divergence) {
  return guarded([&] {
    open(options, "options").divergence = &input_divergence(divergence);
    options->content.divergence_is_chosen = true;
  });
}

bk_error bk_options_set_method(bk_options* options, bk_method method) {
  return guarded([&] {
    require(method >= BK_METHOD_AUTO && method <= BK_METHOD_NEWTON, "method is ", method,
            ", but it must be one of the BK_METHOD_ values");
    open(options, "options").method = static_cast<MethodName>(method);
  });
}

bk_error bk_options_set_tolerance(bk_options* options, double tolerance) {
  return guarded([&] {
    require(tolerance > 0 && tolerance < 1, "tolerance is ", tolerance, ", but it must lie between 0 and 1");
    open(options, "options").tolerance = tolerance;
  });
}

bk_error bk_options_set_max_iterations(bk_options* options, int64_t max_iterations) {
  return guarded([&] {
    require(max_iterations >= 0, "max_iterations is ", max_iterations, ", but it cannot be negative");
    open(options, "options").max_iterations = max_iterations;
  });
}

bk_error bk_options_set_time_limit(bk_options* options, double seconds) {
  return guarded([&] {
    require(seconds >= 0, "seconds is ", seconds, ", but a time limit must be 0 or more");
    open(options, "options").time_limit = seconds;
  });
}

bk_error bk_options_set_threads(bk_options* options, int64_t threads) {
  return guarded([&] {
    require_size("threads", threads, 0, 1024);
    open(options, "options").threads = static_cast<int>(threads);
  });
}

bk_error bk_options_set_seed(bk_options* options, int64_t seed) {
  return guarded([&] { open(options, "options").seed = static_cast<std::uint64_t>(seed); });
}

bk_error bk_options_set_progress(bk_options* options, bk_progress_callback callback, void* context) {
  return guarded([&] { open(options, "options").on_progress = progress_function(callback, context); });
}

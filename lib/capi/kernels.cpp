#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "model/supervision.hpp"
#include "tasks/derived_factors.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

Truncation input_truncation(int64_t rank, double tolerance, Index least_rank = 1) {
  require(rank >= least_rank, "rank is ", rank, ", but it must be at least ", least_rank);
  require(tolerance >= 0 && tolerance < 1, "tolerance is ", tolerance, ", but it must be at least 0 and below 1");
  return {rank, tolerance};
}

Truncation pivoting_truncation(int64_t rank, double tolerance, Index size) {
  const Truncation truncation = input_truncation(rank, tolerance);
  require_size("rank", std::min(rank, size), 1, max_dimension);
  return truncation;
}

void give_formula(bk_factor** result, const Factor& points, const KernelFormula& formula, int64_t rank,
                  double tolerance, const bk_options* options) {
  give(result, factor_of_formula(points, formula, pivoting_truncation(rank, tolerance, points.rows()),
                                 options_or_defaults(options)));
}

}  // namespace

bk_error bk_factor_from_matrix(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                               int64_t column_stride, int64_t rank, double tolerance, const bk_options* options,
                               bk_factor** result) {
  return guarded([&] {
    const Truncation truncation = input_truncation(rank, tolerance, 0);
    Matrix kernel = symmetrized("data", input_matrix("data", data, {rows, columns, row_stride, column_stride}));
    Team team = options_or_defaults(options).team();
    give(result, factor_of_matrix(std::move(kernel), truncation, team));
  });
}

bk_error bk_factor_linear(const bk_factor* points, int64_t rank, double tolerance, const bk_options* options,
                          bk_factor** result) {
  return guarded([&] {
    const Factor& source = *open(points, "points");
    if (source.columns() > rank || tolerance != 0)
      return give_formula(result, source, {1, 0}, rank, tolerance, options);
    give(result, source.copy());  // The points are their own factor.
  });
}

bk_error bk_factor_rbf(const bk_factor* points, double gamma, int64_t rank, double tolerance, const bk_options* options,
                       bk_factor** result) {
  return guarded([&] {
    const Factor& source = *open(points, "points");
    require(gamma >= 0 && gamma < infinity, "gamma is ", gamma, ", but it must be positive, or 0 for the default");
    give_formula(result, source, {0, gamma > 0 ? gamma : 1 / median_squared_distance(source)}, rank, tolerance,
                 options);
  });
}

bk_error bk_factor_polynomial(const bk_factor* points, int64_t degree, double offset, int64_t rank, double tolerance,
                              const bk_options* options, bk_factor** result) {
  return guarded([&] {
    require_size("degree", degree, 1, KernelFormula::max_degree);
    require(offset >= 0 && offset < infinity, "offset is ", offset, ", but it must be finite and not negative");
    give_formula(result, *open(points, "points"), {degree, offset}, rank, tolerance, options);
  });
}

bk_error bk_factor_default_gamma(const bk_factor* points, double* result) {
  return guarded([&] { output(result) = 1 / median_squared_distance(*open(points, "points")); });
}

bk_error bk_factor_from_function(int64_t size, bk_kernel_callback callback, void* context, int64_t rank,
                                 double tolerance, const bk_options* options, bk_factor** result) {
  return guarded([&] {
    require_size("size", size, 1);
    require(callback != nullptr, "callback is NULL, but it must be a function");
    const auto evaluate = [&](Index count, const int64_t* i, const int64_t* j, double* out) {
      const int32_t code = callback(context, count, i, j, out);
      require<CallbackFailed>(code == 0, "the kernel callback gave up, returning ", code);
    };
    const Options settings = options_or_defaults(options);  // A copy, which the callback cannot change.
    give(result, factor_of_function(size, evaluate, pivoting_truncation(rank, tolerance, size), settings));
  });
}

bk_error bk_factor_landmark_count(const bk_factor* factor, int64_t* result) {
  return guarded([&] { output(result) = static_cast<int64_t>(open(factor, "factor")->landmarks().size()); });
}

bk_error bk_factor_landmarks(const bk_factor* factor, int64_t count, int64_t* out) {
  return guarded([&] { write_array(open(factor, "factor")->landmarks(), count, out, "landmark"); });
}

bk_error bk_factor_combine(int64_t count, const bk_factor* const* factors, const double* weights,
                           const bk_options* options, bk_factor** result) {
  return guarded([&] {
    require_size("count", count, 1, max_dimension);
    require_array("factors", factors, count);
    std::vector<Factor::Pointer> sources;
    for (Index at = 0; at < count; ++at)
      sources.push_back(open(factors[at], text("factors[", Position{at}, "]").c_str()));
    Team team = options_or_defaults(options).team();
    give(result, combined_factor(
                     sources,
                     weights == nullptr ? Vector::Ones(count) : Vector(input_vector("weights", weights, count)), team));
  });
}

bk_error bk_factor_components(const bk_factor* factor, int64_t count, const bk_options* options,
                              double* out_eigenvalues, double* out_trace, bk_factor** result) {
  return guarded([&] {
    require_size("count", count, 1, max_dimension);
    Team team = options_or_defaults(options).team();
    const Components components = principal_components(*open(factor, "factor"), count, team);
    give(result, components.factor);
    if (out_eigenvalues != nullptr) Vector::Map(out_eigenvalues, count) = components.eigenvalues.head(count);
    if (out_trace != nullptr) *out_trace = components.eigenvalues.sum();
  });
}

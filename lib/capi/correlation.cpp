#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

Options correlation_options(const bk_options* options) {
  Options settings = options_or_defaults(options);
  if (!settings.divergence_is_chosen) settings.divergence = &frobenius();
  return settings;
}

CorrelationProblem problem_of(const double* data, const Layout& layout) {
  CorrelationProblem problem;
  const View given = input_matrix_with_gaps("data", data, layout);
  require_finite_or_missing("data", given);
  problem.matrix = symmetrized("data", given);
  return problem;
}

void write_symmetric(const Matrix& matrix, MutableView& out) {
  if (out.rowStride() == 1) {  // Then its transpose is the quicker to fill.
    MutableView transposed = view_of<MutableView>(out.data(), out.cols(), out.rows(), out.colStride(), 1);
    return copy_as_rows(matrix, 0, transposed);
  }
  copy_as_rows(matrix, 0, out);
}

// Changing the problem makes the last result stale.
template <class Change>
bk_error change(bk_correlation* correlation, const Change& apply) {
  return guarded([&] {
    CorrelationJob& job = open(correlation, "correlation");
    require(!job.running, "correlation is in the middle of a solve, which its progress callback may not change");
    apply(job.problem);
    job.result = {};
  });
}

Matrix entry_table(const char* name, const CorrelationProblem& problem, const View& table) {
  require(!problem.factor, name, " needs a matrix as the input, but this is a factor");
  require(table.rows() == problem.size() && table.cols() == problem.size(), name, " is ", table.rows(), " x ",
          table.cols(), ", but the matrix is ", problem.size(), " x ", problem.size());
  return symmetrized(name, table);
}

Matrix bound_table(const char* name, const CorrelationProblem& problem, const double* data, const Layout& layout,
                   double none) {
  Matrix table = input_matrix_with_gaps(name, data, layout);
  table = (table.array() == none).select(std::nan(""), table);
  require_finite_or_missing(name, view_of(table));
  return entry_table(name, problem, view_of(table));
}

const CorrelationJob& solved(const bk_correlation* correlation) {
  const CorrelationJob& job = open(correlation, "correlation");
  require(job.result.status != Status::unsolved, "correlation has no result until bk_correlation_solve is called");
  return job;
}

}  // namespace

bk_error bk_nearest_correlation(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                int64_t column_stride, const bk_options* options, double* out, int64_t out_rows,
                                int64_t out_columns, int64_t out_row_stride, int64_t out_column_stride,
                                bk_status* status, double* distance) {
  return guarded([&] {
    const CorrelationProblem problem = problem_of(data, {rows, columns, row_stride, column_stride});
    MutableView destination =
        output_matrix(out, {out_rows, out_columns, out_row_stride, out_column_stride}, rows, rows);
    const CorrelationResult result = nearest_correlation(problem, correlation_options(options));
    write_symmetric(result.matrix, destination);
    if (status != nullptr) *status = static_cast<bk_status>(result.status);
    if (distance != nullptr) *distance = result.distance;
  });
}

bk_error bk_correlation_create(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                               int64_t column_stride, bk_correlation** result) {
  return guarded([&] { give(result, CorrelationJob{problem_of(data, {rows, columns, row_stride, column_stride})}); });
}

bk_error bk_correlation_from_factor(const bk_factor* factor, bk_correlation** result) {
  return guarded([&] {
    CorrelationJob job;
    job.problem.factor = open(factor, "factor");
    give(result, std::move(job));
  });
}

void bk_correlation_free(bk_correlation* correlation) { release(correlation); }

bk_error bk_correlation_set_variable_weights(bk_correlation* correlation, int64_t count, const double* weights) {
  return change(correlation, [&](CorrelationProblem& problem) {
    require_count(count, problem.size(), "variable");
    Vector given = input_vector("weights", weights, count);
    for (Index at = 0; at < count; ++at) {
      require(given[at] > 0, "weights[", Position{at}, "] is ", given[at],
              ", but a variable's weight must be positive");
    }
    require(given.minCoeff() >= 1e-12 * given.maxCoeff(), "weights run from ", given.minCoeff(), " to ",
            given.maxCoeff(), ", but the largest may be at most 1e12 times the smallest");
    problem.variable_weights = std::move(given);
  });
}

bk_error bk_correlation_set_entry_weights(bk_correlation* correlation, const double* data, int64_t rows,
                                          int64_t columns, int64_t row_stride, int64_t column_stride) {
  return change(correlation, [&](CorrelationProblem& problem) {
    Matrix weights =
        entry_table("weights", problem, input_matrix("weights", data, {rows, columns, row_stride, column_stride}));
    Index row = 0;
    Index column = 0;
    const double least = weights.minCoeff(&row, &column);
    require(least >= 0, "weights[", Position{row}, ", ", Position{column}, "] is ", least,
            ", but it cannot be negative");
    problem.entry_weights = std::move(weights);
  });
}

bk_error bk_correlation_set_fixed(bk_correlation* correlation, const double* data, int64_t rows, int64_t columns,
                                  int64_t row_stride, int64_t column_stride) {
  return change(correlation, [&](CorrelationProblem& problem) {
    const Matrix marks =
        (input_matrix("fixed", data, {rows, columns, row_stride, column_stride}).array() != 0).cast<double>();
    problem.fixed = entry_table("fixed", problem, view_of(marks));
  });
}

bk_error bk_correlation_set_lower_bounds(bk_correlation* correlation, const double* data, int64_t rows, int64_t columns,
                                         int64_t row_stride, int64_t column_stride) {
  return change(correlation, [&](CorrelationProblem& problem) {
    problem.lower = bound_table("lower", problem, data, {rows, columns, row_stride, column_stride}, -infinity);
  });
}

bk_error bk_correlation_set_upper_bounds(bk_correlation* correlation, const double* data, int64_t rows, int64_t columns,
                                         int64_t row_stride, int64_t column_stride) {
  return change(correlation, [&](CorrelationProblem& problem) {
    problem.upper = bound_table("upper", problem, data, {rows, columns, row_stride, column_stride}, infinity);
  });
}

bk_error bk_correlation_set_min_eigenvalue(bk_correlation* correlation, double min_eigenvalue) {
  return change(correlation, [&](CorrelationProblem& problem) {
    require(min_eigenvalue >= 0 && min_eigenvalue < 1, "min_eigenvalue is ", min_eigenvalue,
            ", but it must be at least 0 and below 1");
    problem.min_eigenvalue = min_eigenvalue;
  });
}

bk_error bk_correlation_set_rank(bk_correlation* correlation, int64_t rank) {
  return change(correlation, [&](CorrelationProblem& problem) {
    require_size("rank", rank, 0, max_dimension);
    problem.rank = rank;
  });
}

bk_error bk_correlation_set_covariance(bk_correlation* correlation, int32_t covariance) {
  return change(correlation, [&](CorrelationProblem& problem) { problem.covariance = covariance != 0; });
}

bk_error bk_correlation_solve(bk_correlation* correlation, const bk_options* options, bk_status* result) {
  return guarded([&] {
    CorrelationJob& job = open(correlation, "correlation");
    require(!job.running, "correlation is already in the middle of a solve");
    const RaisedFlag running(job.running);
    Options settings = correlation_options(options);
    job.result = nearest_correlation(job.problem, settings);
    job.options = std::move(settings);
    if (result != nullptr) *result = static_cast<bk_status>(job.result.status);
  });
}

bk_error bk_correlation_status(const bk_correlation* correlation, bk_status* result) {
  return guarded([&] { output(result) = static_cast<bk_status>(open(correlation, "correlation").result.status); });
}

bk_error bk_correlation_summary(const bk_correlation* correlation, const char** result) {
  thread_local Message summary;
  return guarded([&] {
    const CorrelationResult& found = solved(correlation).result;
    const std::string outcome = text(bk_status_name(static_cast<bk_status>(found.status)), " after ", found.iterations,
                                     " iterations: distance ", found.distance, ", gap ", found.gap,
                                     found.missing == 0 ? "" : text("; missing entries filled in: ", found.missing));
    output(result) = summary.store(found.status == Status::infeasible ? found.conflict : outcome);
  });
}

bk_error bk_correlation_read(const bk_correlation* correlation, double* out, int64_t rows, int64_t columns,
                             int64_t row_stride, int64_t column_stride) {
  return guarded([&] {
    const CorrelationJob& job = solved(correlation);
    MutableView destination =
        output_matrix(out, {rows, columns, row_stride, column_stride}, job.problem.size(), job.problem.size());
    if (!job.problem.factor) return write_symmetric(job.result.matrix, destination);
    Team team = job.options.team();
    Matrix matrix = outer_product(job.result.factor->matrix(), team);
    if (!job.problem.covariance) matrix.diagonal().setOnes();
    write_symmetric(matrix, destination);
  });
}

bk_error bk_correlation_factor(const bk_correlation* correlation, bk_factor** result) {
  return guarded([&] {
    const Factor::Pointer& factor = solved(correlation).result.factor;
    require(factor != nullptr, "the result has a factor only if the input was one or the rank was limited");
    give(result, factor);
  });
}

bk_error bk_correlation_distance(const bk_correlation* correlation, double* result) {
  return guarded([&] { output(result) = solved(correlation).result.distance; });
}

bk_error bk_correlation_largest_change(const bk_correlation* correlation, double* result) {
  return guarded([&] {
    const CorrelationJob& job = solved(correlation);
    Team team = job.options.team();
    output(result) = largest_change(job.problem, job.result, team);
  });
}

bk_error bk_correlation_gap(const bk_correlation* correlation, double* result) {
  return guarded([&] { output(result) = solved(correlation).result.gap; });
}

bk_error bk_correlation_iterations(const bk_correlation* correlation, int64_t* result) {
  return guarded([&] { output(result) = solved(correlation).result.iterations; });
}

bk_error bk_correlation_missing_count(const bk_correlation* correlation, int64_t* result) {
  return guarded([&] { output(result) = solved(correlation).result.missing; });
}

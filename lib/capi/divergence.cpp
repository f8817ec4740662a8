#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "divergence/evaluation.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_vector_divergence(bk_divergence divergence, int64_t count, const double* x, const double* y,
                              double* result) {
  return guarded([&] {
    const auto first = input_vector("x", x, count);
    output(result) = vector_divergence(input_divergence(divergence).generator(), first, input_vector("y", y, count));
  });
}

bk_error bk_matrix_divergence(bk_divergence divergence, const double* x, int64_t x_rows, int64_t x_columns,
                              int64_t x_row_stride, int64_t x_column_stride, const double* y, int64_t y_rows,
                              int64_t y_columns, int64_t y_row_stride, int64_t y_column_stride, double* result) {
  return guarded([&] {
    require(x_rows == y_rows, "x has ", x_rows, " rows and y has ", y_rows, ", but they must have equally many");
    const Matrix first = symmetrized("x", input_matrix("x", x, {x_rows, x_columns, x_row_stride, x_column_stride}));
    const Matrix second = symmetrized("y", input_matrix("y", y, {y_rows, y_columns, y_row_stride, y_column_stride}));
    output(result) = matrix_divergence(input_divergence(divergence).generator(), first, second);
  });
}

bk_error bk_factor_divergence(bk_divergence divergence, const bk_factor* x, const bk_factor* y,
                              const bk_options* options, double* result) {
  return guarded([&] {
    Team team = options_or_defaults(options).team();
    output(result) = factor_divergence(input_divergence(divergence).generator(), *open(x, "x"), *open(y, "y"), team);
  });
}

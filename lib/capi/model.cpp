#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "solver/monitor.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_factor_model(const bk_factor* factor, bk_model** result) {
  return guarded([&] { give(result, open(factor, "factor")->model()); });
}

void bk_model_free(bk_model* model) { release(model); }

bk_error bk_model_input_columns(const bk_model* model, int64_t* result) {
  return guarded([&] { output(result) = open(model, "model").input_dimension(); });
}

bk_error bk_model_output_columns(const bk_model* model, int64_t* result) {
  return guarded([&] { output(result) = open(model, "model").output_dimension(); });
}

bk_error bk_model_transform(const bk_model* model, const double* data, int64_t rows, int64_t columns,
                            int64_t row_stride, int64_t column_stride, const bk_options* options, double* out,
                            int64_t out_rows, int64_t out_columns, int64_t out_row_stride, int64_t out_column_stride) {
  return guarded([&] {
    const Model& map = open(model, "model");
    const View points = input_points(map, data, {rows, columns, row_stride, column_stride});
    const Layout layout{out_rows, out_columns, out_row_stride, out_column_stride};
    Team team = cancellable_team(options_or_defaults(options));
    map.transform(points, output_matrix(out, layout, rows, map.output_dimension()), team);
  });
}

bk_error bk_model_factor(const bk_model* model, const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                         int64_t column_stride, const bk_options* options, bk_factor** result) {
  return guarded([&] {
    const Model& map = open(model, "model");
    require_size("rows", rows, 1);
    Team team = cancellable_team(options_or_defaults(options));
    give(result, Factor::of_points(input_points(map, data, {rows, columns, row_stride, column_stride}), map, team));
  });
}

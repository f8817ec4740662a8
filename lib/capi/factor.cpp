#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "model/standardization.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

bk_error read_pairs(PairValue kind, const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                    const bk_options* options, double* out) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    Team team = options_or_defaults(options).team();
    write_array(pair_values(kind, source, nullptr, input_pairs(count, i, j, source.rows()), team), count, out, "pair");
  });
}

}  // namespace

bk_error bk_factor_create(const double* data, int64_t rows, int64_t columns, int64_t row_stride, int64_t column_stride,
                          bk_factor** result) {
  return guarded([&] {
    const View view = input_matrix("data", data, {rows, columns, row_stride, column_stride});
    Team alone(1);
    give(result, Factor::of_points(view, Model(columns), alone));
  });
}

bk_error bk_factor_borrow(const double* data, int64_t rows, int64_t columns, int64_t row_stride, int64_t column_stride,
                          bk_factor** result) {
  return guarded([&] {
    give(result, Factor::borrow(input_matrix("data", data, {rows, columns, row_stride, column_stride})));
  });
}

bk_error bk_factor_standardize(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                               int64_t column_stride, const bk_options* options, bk_factor** result) {
  return guarded([&] {
    Team team = options_or_defaults(options).team();
    give(result, standardized_factor(input_matrix("data", data, {rows, columns, row_stride, column_stride}), team));
  });
}

bk_error bk_factor_identity(int64_t size, bk_factor** result) {
  return guarded([&] {
    require_size("size", size, 1, max_dimension);
    give(result, Factor::identity(size));
  });
}

void bk_factor_free(bk_factor* factor) { release(factor); }

bk_error bk_factor_rows(const bk_factor* factor, int64_t* result) {
  return guarded([&] { output(result) = open(factor, "factor")->rows(); });
}

bk_error bk_factor_columns(const bk_factor* factor, int64_t* result) {
  return guarded([&] { output(result) = open(factor, "factor")->columns(); });
}

bk_error bk_factor_rank(const bk_factor* factor, const bk_options* options, int64_t* result) {
  return guarded([&] {
    Team team = options_or_defaults(options).team();
    output(result) = open(factor, "factor")->rank(team);
  });
}

bk_error bk_factor_read(const bk_factor* factor, double* out, int64_t rows, int64_t columns, int64_t row_stride,
                        int64_t column_stride) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    source.write(output_matrix(out, {rows, columns, row_stride, column_stride}, source.rows(), source.columns()));
  });
}

bk_error bk_factor_entries(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                           const bk_options* options, double* out) {
  return read_pairs(PairValue::entry, factor, count, i, j, options, out);
}

bk_error bk_factor_distances(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                             const bk_options* options, double* out) {
  return read_pairs(PairValue::distance, factor, count, i, j, options, out);
}

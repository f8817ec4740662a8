#include "capi/arguments.hpp"

namespace bregkern::capi {
namespace {

template <class ViewType, class Scalar>
ViewType checked_view(const char* name, Scalar* data, Layout layout) {
  require_array(name, data, layout.rows * layout.columns);
  // A stride along an extent of 1 is never used, so any value will do.
  if (layout.rows <= 1) layout.row_stride = 1;
  if (layout.columns <= 1 || layout.rows == 0) layout.column_stride = 1;
  require(layout.row_stride > 0 && layout.column_stride > 0, name, " has strides ", layout.row_stride, " and ",
          layout.column_stride, ", but both must be positive");
  constexpr double addressable = 0x1p44;
  require<TooLarge>(work(layout.rows, layout.row_stride) + work(layout.columns, layout.column_stride) < addressable,
                    name, " has strides ", layout.row_stride, " and ", layout.column_stride,
                    ", which reach beyond any memory");
  const bool by_rows = layout.row_stride > (layout.columns - 1) * layout.column_stride;
  const bool by_columns = layout.column_stride > (layout.rows - 1) * layout.row_stride;
  require(by_rows || by_columns, name, " is ", layout.rows, " x ", layout.columns, " with strides ", layout.row_stride,
          " and ", layout.column_stride, ", but its rows or columns must not overlap");
  return view_of<ViewType>(data, layout.rows, layout.columns, layout.row_stride, layout.column_stride);
}

}  // namespace

void require_size(const char* name, Index size, Index least, Index most) {
  require(size >= least, name, " is ", size, ", but it must be at least ", least);
  require<TooLarge>(size <= most, name, " is ", size, ", but the limit is ", most);
}

void require_count(Index count, Index expected, const char* what) {
  require(count == expected, "count is ", count, ", but it must be ", expected, ": one for each ", what);
}

void require_array(const char* name, const void* array, Index count) {
  require(array != nullptr || count == 0, name, " is NULL, but it must hold ", count, " elements");
}

const Divergence& input_divergence(bk_divergence divergence) {
  if (divergence == BK_VON_NEUMANN) return von_neumann();
  if (divergence == BK_FROBENIUS) return frobenius();
  require(divergence == BK_LOGDET, "divergence is ", divergence,
          ", but it must be BK_LOGDET, BK_VON_NEUMANN or BK_FROBENIUS");
  return logdet();
}

Eigen::Map<const Vector> input_vector(const char* name, const double* data, Index count) {
  require_size("count", count, 0);
  require_array(name, data, count);
  for (Index at = 0; at < count; ++at) require_finite(data[at], name, "[", Position{at}, "]");
  return {data, count};
}

View input_matrix_with_gaps(const char* name, const double* data, const Layout& layout, Index least_rows) {
  require_size("rows", layout.rows, least_rows);
  require_size("columns", layout.columns, 1, max_dimension);
  return checked_view<View>(name, data, layout);
}

View input_matrix(const char* name, const double* data, const Layout& layout, Index least_rows) {
  const View view = input_matrix_with_gaps(name, data, layout, least_rows);
  require_finite(name, view);
  return view;
}

View input_points(const Model& model, const double* data, const Layout& layout) {
  require(layout.columns == model.input_dimension(), "data has ", layout.columns, " columns, but the model takes ",
          model.input_dimension());
  return input_matrix("data", data, layout, 0);
}

const Factor& points_like(const char* name, const Factor& points, Index columns) {
  require(points.columns() == columns, name, " has ", points.columns(), " columns, but it must have ", columns);
  return points;
}

MutableView output_matrix(double* out, const Layout& layout, Index rows, Index columns) {
  require(layout.rows == rows && layout.columns == columns, "out is ", layout.rows, " x ", layout.columns,
          ", but the result is ", rows, " x ", columns);
  return checked_view<MutableView>("out", out, layout);
}

void require_row_numbers(const char* name, const std::int64_t* numbers, Index count, Index rows) {
  require_size("count", count, 0);
  require_array(name, numbers, count);
  for (Index at = 0; at < count; ++at) {
    require(numbers[at] >= 0 && numbers[at] < rows, name, "[", Position{at}, "] is ", Position{numbers[at]},
            ", but rows are numbered from ", Position{0}, " to ", Position{rows - 1});
  }
}

Pairs input_pairs(Index count, const std::int64_t* i, const std::int64_t* j, Index rows) {
  require_row_numbers("i", i, count, rows);
  require_row_numbers("j", j, count, rows);
  return {count, i, j};
}

}  // namespace bregkern::capi

#include "linalg/layout.hpp"

#include <algorithm>
#include <utility>

#include "linalg/kernels.hpp"

namespace bregkern {
namespace {

void copy_lines(Index length, Index lines, const double* from, Index from_stride, double* to, Index to_stride) {
  if (from_stride == length && to_stride == length) length *= std::exchange(lines, 1);
  for (Index line = 0; line < lines; ++line) std::copy_n(from + line * from_stride, length, to + line * to_stride);
}

// to[at * to_stride + line] = from[line * from_stride + at]
void transpose_lines(Index length, Index lines, const double* from, Index from_stride, double* to, Index to_stride) {
  const Index lanes = kernels<double>().lanes;
  const Index whole_length = length / lanes * lanes;
  const Index whole_lines = lines / lanes * lanes;
  kernels<double>().transpose(whole_length, whole_lines, from, from_stride, to, to_stride);
  for (Index at = whole_lines < lines ? 0 : whole_length; at < length; ++at) {
    for (Index line = at < whole_length ? whole_lines : 0; line < lines; ++line) {
      to[at * to_stride + line] = from[line * from_stride + at];
    }
  }
}

}  // namespace

void copy_as_columns(const View& rows, Index first, MatrixRef result) {
  constexpr Index band = 8;  // As many streams as the processor will follow.
  const double* start = rows.data() + first * rows.rowStride();
  if (rows.colStride() == 1) {
    copy_lines(result.rows(), result.cols(), start, rows.rowStride(), result.data(), result.outerStride());
  } else if (rows.rowStride() == 1 && rows.cols() >= band) {
    for (Index column = 0; column < rows.cols(); column += band) {
      transpose_lines(result.cols(), std::min(band, rows.cols() - column), start + column * rows.colStride(),
                      rows.colStride(), result.data() + column, result.outerStride());
    }
  } else {
    result = rows.middleRows(first, result.cols()).transpose();
  }
}

void copy_as_rows(const ConstMatrixRef& columns, Index first, MutableView& result) {
  double* start = result.data() + first * result.rowStride();
  if (result.colStride() == 1) {
    copy_lines(columns.rows(), columns.cols(), columns.data(), columns.outerStride(), start, result.rowStride());
  } else if (result.rowStride() == 1) {
    transpose_lines(columns.rows(), columns.cols(), columns.data(), columns.outerStride(), start, result.colStride());
  } else {
    result.middleRows(first, columns.cols()) = columns.transpose();
  }
}

}  // namespace bregkern

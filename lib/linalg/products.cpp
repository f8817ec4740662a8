#include "linalg/products.hpp"

#include <cmath>

#include "linalg/buffer.hpp"
#include "linalg/fortran.hpp"
#include "linalg/kernels.hpp"
#include "linalg/point_kernels.hpp"

namespace bregkern {

using fortran::Int;

namespace {

// Up to this height the BLAS spends as long packing its operands as multiplying them.
bool is_short(const ConstMatrixRef& columns) { return columns.rows() <= 320 && columns.cols() <= 2 * panel_width; }

// Columns that start on cache lines and fill whole vectors, for the small-product kernel.
class Padded {
 public:
  Padded(Index rows, Index columns)
      : stride_(round_up(rows, 8) | 8), storage_(stride_ * columns), view_(storage_.data(), rows, columns, stride_) {}

  template <class Source>
  explicit Padded(const Eigen::EigenBase<Source>& source) : Padded(source.rows(), source.cols()) {
    const Index tail = round_up(source.rows(), 8) - 8;
    if (tail + 8 > source.rows()) {
      for (Index column = 0; column < source.cols(); ++column) std::fill_n(&view_(tail, column), 8, 0.0);
    }
    view_ = source.derived();
  }

  Index stride() const { return stride_; }
  auto& view() { return view_; }

 private:
  Index stride_;  // An odd number of cache lines, so that a row falls in many cache sets.
  Buffer<double> storage_;
  Eigen::Map<Matrix, Eigen::Aligned16, Eigen::OuterStride<>> view_;
};

// multiply(first row, rows, columns) on strips that together cover a lower triangle.
template <class Multiply>
void for_each_strip(Index size, const Multiply& multiply) {
  const Index height = kernels<double>().tile_rows / (size <= 64 ? 2 : 1) / 8 * 8;
  for (Index first = 0; first < size; first += std::max<Index>(8, height)) {
    const Index end = std::min(size, first + std::max<Index>(8, height));
    multiply(first, round_up(end - first, 8), end);
  }
}

}  // namespace

void add_outer_products(MatrixRef sum, double scale, const ConstMatrixRef& columns) {
  if (columns.size() == 0) return;
  if (is_short(columns)) {
    Padded left(columns);
    Padded result(sum.rows(), sum.rows());
    for_each_strip(sum.rows(), [&](Index first, Index rows, Index end) {
      kernels<double>().multiply({rows, end, columns.cols(), &left.view()(first, 0), left.stride(), left.view().data(),
                                  left.stride(), 1, &result.view()(first, 0), result.stride(), false});
    });
    for (Index q = 0; q < sum.rows(); ++q)
      sum.col(q).tail(sum.rows() - q) += scale * result.view().col(q).tail(sum.rows() - q);
    return;
  }
  const double one = 1;
  dsyrk_("L", "N", Int(sum.rows()), Int(columns.cols()), &scale, columns.data(), Int(columns.outerStride()), &one,
         sum.data(), Int(sum.outerStride()));
}

void add_outer_products(MatrixRef sum, const ConstMatrixRef& columns, Team& team) {
  const Index size = columns.rows();
  const int parts = team.parts_for(work(size, size, columns.cols()) / 2);
  // Bands of rows that hold equal shares of the lower triangle.
  const auto edge = [&](int part) { return static_cast<Index>(work(size, std::sqrt(work(part) / parts))); };
  team.run(parts, [&](int part) {
    const Index first = edge(part);
    const Index count = edge(part + 1) - first;
    const auto band = columns.middleRows(first, count);
    sum.block(first, 0, count, first).noalias() += band * columns.topRows(first).transpose();
    add_outer_products(sum.block(first, first, count, count), 1, band);
  });
}

Vector column_dots(const Matrix& first, const Matrix& second) {
  Vector dots(first.cols());
  point_kernels().column_dots(first.rows(), first.cols(), first.data(), second.data(), dots.data());
  return dots;
}

Matrix outer_product(const ConstMatrixRef& columns, Team& team) {
  Matrix result = Matrix::Zero(columns.rows(), columns.rows());
  add_outer_products(result, columns, team);
  mirror_lower_triangle(result);
  return result;
}

void multiply_by_lower(const ConstMatrixRef& lower, MatrixRef columns) {
  if (columns.size() == 0) return;
  if (is_short(columns)) {
    Padded left(lower.triangularView<Eigen::Lower>());
    Padded result(columns.rows(), columns.cols());
    for_each_strip(lower.rows(), [&](Index first, Index rows, Index end) {
      kernels<double>().multiply({rows, columns.cols(), end, &left.view()(first, 0), left.stride(), columns.data(), 1,
                                  columns.outerStride(), &result.view()(first, 0), result.stride(), false});
    });
    columns = result.view();
    return;
  }
  const double one = 1;
  dtrmm_("L", "L", "N", "N", Int(columns.rows()), Int(columns.cols()), &one, lower.data(), Int(lower.outerStride()),
         columns.data(), Int(columns.outerStride()));
}

}  // namespace bregkern

#pragma once

#include <vector>

#include "linalg/matrix.hpp"
#include "linalg/team.hpp"

namespace bregkern {

// Points go through matrix products this many at a time: enough for the BLAS, few enough for the cache.
inline constexpr Index panel_width = 256;

// left * right, with the result's columns shared among the team.
template <class Left, class Right>
auto product(const Left& left, const Right& right, Team& team) {
  Eigen::Matrix<typename Left::Scalar, Eigen::Dynamic, Eigen::Dynamic> result(left.rows(), right.cols());
  const int parts = team.parts_for(work(left.rows(), left.cols(), right.cols()));
  team.split(parts, right.cols(), [&](int, Index first, Index count) {
    result.middleCols(first, count).noalias() = left * right.middleCols(first, count);
  });
  return result;
}

// The lower triangle of sum += scale * columns * columns'.
void add_outer_products(MatrixRef sum, double scale, const ConstMatrixRef& columns);

void add_outer_products(MatrixRef sum, const ConstMatrixRef& columns, Team& team);

// How many threads should each build a size x size sum from their share of the columns. Their sums then take little
// more memory than the columns would.
inline int parts_for_sum(Index size, Index columns, const Team& team) {
  return static_cast<int>(std::min<Index>(team.parts_for(work(columns, size, 8 + size)), 2 + columns / (size + 1)));
}

// The lower triangle of F F', for a matrix F too wide to hold. fill(first, panel) writes its columns from `first` on.
template <class Fill>
Matrix sum_of_outer_products(Index rows, Index columns, Team& team, const Fill& fill) {
  const int parts = parts_for_sum(rows, columns, team);
  std::vector<Matrix> sums(parts);
  team.split(parts, columns, [&](int part, Index first, Index count) {
    sums[part].setZero(rows, rows);
    Matrix panel(rows, std::min(panel_width, count));
    for (Index done = 0; done < count; done += panel_width) {
      auto filled = panel.leftCols(std::min(panel_width, count - done));
      fill(first + done, filled);
      add_outer_products(sums[part], 1, filled);
    }
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  return std::move(sums[0]);
}

// The inner product of each column of `first` with that of `second`.
Vector column_dots(const Matrix& first, const Matrix& second);

// columns * columns'.
Matrix outer_product(const ConstMatrixRef& columns, Team& team);

// columns = lower * columns, reading only the lower triangle.
void multiply_by_lower(const ConstMatrixRef& lower, MatrixRef columns);

}  // namespace bregkern

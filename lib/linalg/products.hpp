#pragma once

#include "linalg/matrix.hpp"
#include "linalg/team.hpp"

namespace bregkern {

// left * right, with the result's columns shared among the team.
template <class Left, class Right>
Matrix product(const Left& left, const Right& right, Team& team) {
  Matrix result(left.rows(), right.cols());
  const int parts = team.parts_for(work(left.rows(), left.cols(), right.cols()));
  team.split(parts, right.cols(), [&](int, Index first, Index count) {
    result.middleCols(first, count).noalias() = left * right.middleCols(first, count);
  });
  return result;
}

// The lower triangle of sum += scale * columns * columns'.
void add_outer_products(MatrixRef sum, double scale, const ConstMatrixRef& columns);

// columns * columns'.
Matrix outer_product(const ConstMatrixRef& columns, Team& team);

// columns = lower * columns, reading only the lower triangle.
void multiply_by_lower(const ConstMatrixRef& lower, MatrixRef columns);

}  // namespace bregkern

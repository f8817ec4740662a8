#include "linalg/products.hpp"

#include <cmath>

#include "linalg/fortran.hpp"

namespace bregkern {

using fortran::Int;

void add_outer_products(MatrixRef sum, double scale, const ConstMatrixRef& columns) {
  if (columns.size() == 0) return;
  const double one = 1;
  dsyrk_("L", "N", Int(sum.rows()), Int(columns.cols()), &scale, columns.data(), Int(columns.outerStride()), &one,
         sum.data(), Int(sum.outerStride()));
}

Matrix outer_product(const ConstMatrixRef& columns, Team& team) {
  const Index size = columns.rows();
  Matrix result = Matrix::Zero(size, size);
  const int parts = team.parts_for(work(size, size, columns.cols()) / 2);
  // Bands of rows that hold equal shares of the lower triangle.
  const auto edge = [&](int part) { return static_cast<Index>(work(size, std::sqrt(work(part) / parts))); };
  team.run(parts, [&](int part) {
    const Index first = edge(part);
    const Index count = edge(part + 1) - first;
    const auto band = columns.middleRows(first, count);
    result.block(first, 0, count, first).noalias() = band * columns.topRows(first).transpose();
    add_outer_products(result.block(first, first, count, count), 1, band);
  });
  mirror_lower_triangle(result);
  return result;
}

void multiply_by_lower(const ConstMatrixRef& lower, MatrixRef columns) {
  if (columns.size() == 0) return;
  const double one = 1;
  dtrmm_("L", "L", "N", "N", Int(columns.rows()), Int(columns.cols()), &one, lower.data(), Int(lower.outerStride()),
         columns.data(), Int(columns.outerStride()));
}

}  // namespace bregkern

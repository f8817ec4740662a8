#include "model/spectrum.hpp"

#include <cmath>
#include <vector>

#include "linalg/error.hpp"
#include "linalg/products.hpp"
#include "model/limits.hpp"

namespace bregkern {
namespace {

Range above(const Eigensystem& all, double noise) {
  const Index rank = (all.values.array() > noise).count();
  return {{all.values.tail(rank), all.vectors.rightCols(rank)}, noise * all.values.tail(rank).cwiseInverse()};
}

}  // namespace

void absorb_rows(Matrix& triangle, const ConstMatrixRef& rows) {
  Matrix stack(triangle.rows() + rows.rows(), rows.cols());
  stack.topRows(triangle.rows()) = triangle;
  stack.bottomRows(rows.rows()) = rows;
  triangle = Qr(std::move(stack)).r();
}

Matrix triangular_factor(const std::vector<const Factor*>& factors, Team& team) {
  const Index rows = factors[0]->rows();
  Index size = 0;
  for (const Factor* factor : factors) size += factor->columns();
  // Merging two triangles costs as much as a few times their own height in rows.
  const auto parts = static_cast<int>(std::min<Index>(team.parts_for(work(rows, size, size)), 1 + rows / (8 * size)));
  std::vector<Matrix> triangles(parts, Matrix(0, size));
  team.panels(parts, rows, std::max(2 * panel_width, 4 * size), [&](int part, Index first, Index count) {
    Matrix panel(size, count);
    Index filled = 0;
    for (const Factor* factor : factors) {
      factor->copy_rows(first, panel.middleRows(filled, factor->columns()));
      filled += factor->columns();
    }
    absorb_rows(triangles[part], panel.transpose());
  });
  for (int part = 1; part < parts; ++part) absorb_rows(triangles[0], triangles[part]);
  return triangles[0];
}

Range range_of_gram(Matrix matrix) {
  const double size = work(std::max(matrix.rows(), matrix.cols()));
  const Eigensystem all = gram_eigensystem(std::move(matrix));
  // Dependent columns leave singular values of a few epsilon of the largest.
  Range range = above(all, square(32 * epsilon) * size * all.values.lpNorm<Eigen::Infinity>());
  range.doubts = range.doubts.cwiseSqrt();
  return range;
}

Range range_of_matrix(std::string_view name, Matrix symmetric) {
  const Eigensystem all = eigensystem(std::move(symmetric));
  const double largest = all.values.lpNorm<Eigen::Infinity>();
  require(all.values[0] >= -rounding_allowance * largest, name, " has the eigenvalue ", all.values[0],
          " beside a largest of ", all.values.maxCoeff(),
          ", but it must be positive semidefinite; only the frobenius divergence takes an indefinite matrix");
  // Negative eigenvalues show how large the noise in the positive ones is.
  const double evident = std::min(-64 * all.values[0], rounding_allowance * largest);
  Range range = above(all, std::max((16 + work(all.values.size())) * epsilon * largest, evident));
  range.doubts *= 16;  // The eigenvalues feel only the part of the noise that lies wholly outside the range.
  return range;
}

Eigensystem nonzero_spectrum(const Factor& factor, Team& team) {
  const Index size = factor.columns();
  if (factor.is_identity()) return {Vector::Ones(size), Matrix::Identity(size, size)};
  if (factor.rows() >= size) {
    const auto rows = [&](Index first, const MatrixRef& panel) { factor.copy_rows(first, panel); };
    // Forming G' G is several times faster than QR, and at this spread costs the smallest eigenvalue five digits.
    Eigensystem quick = eigensystem(sum_of_outer_products(size, factor.rows(), team, rows));
    if (quick.values[0] > 1e-5 * quick.values[size - 1]) return quick;
  }
  Range range = range_of_gram(triangular_factor({&factor}, team));
  return {std::move(range.values), std::move(range.vectors)};
}

}  // namespace bregkern

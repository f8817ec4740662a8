#include "model/spectrum.hpp"

#include <cmath>
#include <vector>

#include "linalg/products.hpp"

namespace bregkern {
namespace {

Matrix gram_matrix(const Factor& factor, Team& team) {
  const Index size = factor.columns();
  const int parts = team.parts_for(work(factor.rows(), size, size));
  std::vector<Matrix> sums(parts, Matrix::Zero(size, size));
  team.panels(parts, factor.rows(), panel_width, [&](int part, Index first, Index count) {
    Matrix panel(size, count);
    factor.copy_rows(first, panel);
    add_outer_products(sums[part], 1, panel);
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  return sums[0];
}

void absorb(Matrix& triangle, const ConstMatrixRef& rows) {
  Matrix stack(triangle.rows() + rows.rows(), rows.cols());
  stack.topRows(triangle.rows()) = triangle;
  stack.bottomRows(rows.rows()) = rows;
  triangle = Qr(std::move(stack)).r();
}

// R of G = Q R, a panel at a time.
Matrix triangular_factor(const Factor& factor, Team& team) {
  const Index size = factor.columns();
  const int parts = team.parts_for(work(factor.rows(), size, size));
  std::vector<Matrix> triangles(parts, Matrix(0, size));
  team.panels(parts, factor.rows(), std::max(2 * panel_width, 4 * size), [&](int part, Index first, Index count) {
    Matrix panel(size, count);
    factor.copy_rows(first, panel);
    absorb(triangles[part], panel.transpose());
  });
  for (int part = 1; part < parts; ++part) absorb(triangles[0], triangles[part]);
  return triangles[0];
}

}  // namespace

Eigensystem nonzero_spectrum(const Factor& factor, Team& team) {
  const Index size = factor.columns();
  if (factor.is_identity()) return {Vector::Ones(size), Matrix::Identity(size, size)};
  if (factor.rows() >= size) {
    // Forming G' G is several times faster than QR, and at this spread costs the smallest eigenvalue five digits.
    Eigensystem quick = eigensystem(gram_matrix(factor, team));
    if (quick.values[0] > 1e-5 * quick.values[size - 1]) return quick;
  }
  const Eigensystem all = gram_eigensystem(triangular_factor(factor, team));
  // Dependent columns leave singular values of a few epsilon of the largest.
  const double noise = square(32 * epsilon) * work(size) * all.values.maxCoeff();
  const Index rank = (all.values.array() > noise).count();
  return {all.values.tail(rank), all.vectors.rightCols(rank)};
}

}  // namespace bregkern

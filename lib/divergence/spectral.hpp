#pragma once

#include "divergence/divergence.hpp"
#include "linalg/products.hpp"

namespace bregkern {

// The root of vectors * diag(eigenvalues) * vectors'. Its rows are orthogonal.
inline Root spectral_root(const Vector& eigenvalues, const Matrix& vectors) {
  return {Root::Shape::full, eigenvalues.cwiseSqrt().asDiagonal() * vectors.transpose()};
}

// D(X, Y) = the sum of (u' v)^2 d(x, y) over the eigenpairs (x, u) of X and (y, v) of Y. No term is negative, so
// nothing cancels. overlaps(q, p) is v_q' u_p.
inline double divergence_of_spectra(Generator generator, const Vector& x, const Vector& y, const Matrix& overlaps) {
  double sum = 0;
  for (Index p = 0; p < x.size(); ++p) {
    for (Index q = 0; q < y.size(); ++q) sum += square(overlaps(q, p)) * scalar_divergence(generator, x[p], y[q]);
  }
  return sum;
}

inline Estimate spectral_estimate(Generator generator, const Vector& prior, Matrix root) {
  const Eigensystem x = gram_eigensystem(std::move(root));
  return {spectral_root(x.values, x.vectors), divergence_of_spectra(generator, x.values, prior, x.vectors)};
}

// The frame with orthogonal columns that a rotation makes of the basis, and minus phi'(X0) in it.
inline Curvature orthogonal_frame(const Matrix& basis, const Vector& prior_gradient, Team& team) {
  Matrix rotation = gram_eigensystem(basis).vectors;
  Matrix frame = product(basis, rotation, team);
  Matrix gradient = -product(Matrix(frame.transpose() * prior_gradient.asDiagonal()), frame, team);
  mirror_lower_triangle(gradient);
  return {std::move(frame), std::move(rotation), std::move(gradient), {}};
}

}  // namespace bregkern

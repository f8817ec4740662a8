#pragma once

#include "divergence/divergence.hpp"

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

}  // namespace bregkern

#pragma once

#include "linalg/matrix.hpp"
#include "linalg/team.hpp"

namespace bregkern {

// The eigenvectors of a diagonal matrix plus a rank-one term: U(j, k) = numerators[j] scales[k] / (poles[j] - x_k),
// where the eigenvalue x_k = origins[k] + offsets[k] lies between poles k and k + 1. Arrays are padded for the kernels.
struct CauchyMatrix {
  // `column` needs spare elements.
  void write_column(Index k, double* column) const;

  Index size = 0;
  Vector poles;
  Vector numerators;
  Vector origins;
  Vector offsets;
  Vector scales;
};

// Diagonalises diag(poles) + z z' in O(r^2), for strictly ascending poles and a z without zeros.
CauchyMatrix solve_secular_equation(const ConstVectorRef& poles, const ConstVectorRef& z, Team& team);

}  // namespace bregkern

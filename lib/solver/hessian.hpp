#pragma once

#include <vector>

#include "model/terms.hpp"

// Pieces of the Hessian H_ij = tr(A_i (weights o A_j)), built from the constraints' rank-one terms.

namespace bregkern {

inline Index triangle_size(Index dimension) { return dimension * (dimension + 1) / 2; }

// A symmetric matrix as its lower triangle, with the off-diagonal entries times sqrt(2) to keep inner products.
Vector pack(const Matrix& symmetric);
Matrix unpack(const Vector& packed, Index dimension);

// Each H_ii. For a constraint of several terms it is a bound from above.
Vector hessian_diagonal(const Terms& terms, const Matrix& weights, Team& team);

// The lower triangle of H on the chosen constraints.
Matrix hessian_block(const Terms& terms, const Matrix& weights, const std::vector<Index>& chosen, Team& team);

// The lower triangle of the sum of stiffness_i pack(A_i) pack(A_i)'.
Matrix stiffness_matrix(const Terms& terms, const Vector& stiffness, Team& team);

// The sum over all terms c v v' of stiffness c^2 (v o v)(v o v)'. It holds the diagonal of the stiffness matrix, and
// the block that joins the diagonal entries.
Matrix stiffness_of_squares(const Terms& terms, const Root& rotation, const Vector& stiffness, Team& team);

}  // namespace bregkern

#pragma once

#include <string_view>
#include <vector>

#include "model/factor.hpp"

// Where a kernel's real directions end and its rounding begins.

namespace bregkern {

// The nonzero eigenvalues, ascending, and their vectors.
struct Range : Eigensystem {
  Vector doubts;  // How far rounding may have turned each vector out of the true range.
};

// Of matrix' * matrix.
Range range_of_gram(Matrix matrix);
// Of a symmetric matrix. Throws if it is further from semidefinite than rounding explains.
Range range_of_matrix(std::string_view name, Matrix symmetric);
// Of G' G.
Eigensystem nonzero_spectrum(const Factor& factor, Team& team);

// R of G = Q R, where G is the factors side by side.
Matrix triangular_factor(const std::vector<const Factor*>& factors, Team& team);

// Makes it the R of its own rows and these together.
void absorb_rows(Matrix& triangle, const ConstMatrixRef& rows);

}  // namespace bregkern

#pragma once

#include <vector>

#include "tasks/pivoted_cholesky.hpp"

namespace bregkern {

// The leading eigenvectors of a symmetric matrix, which must be semidefinite. A rank of 0 is no limit.
Factor::Pointer factor_of_matrix(Matrix kernel, const Truncation& truncation, Team& team);

// Of the weighted sum of the kernels.
Factor::Pointer combined_factor(const std::vector<Factor::Pointer>& sources, const Vector& weights, Team& team);

struct Components {
  Factor::Pointer factor;
  Vector eigenvalues;  // All of the centred kernel's, descending.
};

Components principal_components(const Factor& factor, Index count, Team& team);

}  // namespace bregkern

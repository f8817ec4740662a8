#pragma once

#include <optional>

#include "divergence/divergence.hpp"

// If y has the right signs, Z = sum of y_i A_i is semidefinite and b' y < 0, then no X meets the hard constraints:
// it would give 0 <= tr(X Z) <= b' y. On an infeasible problem the multipliers run off along such a y.

namespace bregkern {

// Whether y is such a proof. Z is measured against the sum of |y_i| |A_i|, so that no choice of units or basis can
// hide a negative direction.
bool proves_infeasibility(const Problem& problem, const Vector& multipliers, Team& team);

// Tries to tidy a direction in which the multipliers move into a proof. `values` are tr(X A_i) for any semidefinite X,
// and rule most directions out at no cost.
std::optional<Vector> find_proof(const Problem& problem, const Vector& direction, const Vector& values, Team& team);

}  // namespace bregkern

#pragma once

#include <string>

#include "tasks/correlation_parts.hpp"

// What a candidate and a multiplier on the cone prove about the Frobenius problem.

namespace bregkern {

struct CorrelationBounds {
  double objective = 0;
  double gap = 0;
  double violation = 0;
  double separation = 0;  // If it is positive, no matrix is feasible.
};

// The multiplier is semidefinite, and is on S (X - floor I) S, where S holds the roots of the variables' weights.
CorrelationBounds bound_correlation(const CorrelationProblem& problem, double floor, const Matrix& candidate,
                                    const Matrix& cone_multiplier);

// Names an entry whose bounds no correlation can meet. Empty if there is none.
std::string impossible_entry(const CorrelationProblem& problem);
// Names the bounded entries that weigh most in a multiplier that separates.
std::string conflicting_entries(const CorrelationProblem& problem, const Matrix& cone_multiplier);

}  // namespace bregkern

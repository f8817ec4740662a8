#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "tasks/correlation.hpp"

// The ways of finding a nearest correlation matrix. They take a problem that is not a covariance.

namespace bregkern {

// What a problem with a matrix says of one entry.
struct EntryRule {
  EntryRule(const CorrelationProblem& problem, Index row, Index column) : given(problem.matrix(row, column)) {
    if (problem.entry_weights.size() > 0) weight = problem.entry_weights(row, column);
    if (problem.lower.size() > 0) lower = std::fmax(lower, problem.lower(row, column));
    if (problem.upper.size() > 0) upper = std::fmin(upper, problem.upper(row, column));
    if (problem.fixed.size() > 0 && problem.fixed(row, column) != 0) {
      lower = std::max(lower, given);
      upper = std::min(upper, given);
    }
    if (row == column) lower = upper = 1;
    if (std::isnan(given)) given = weight = 0;
  }

  double nearest_allowed(double value) const { return std::min(std::max(value, lower), upper); }

  double given;
  double weight = 1;  // Without the variables' weights.
  double lower = -infinity;
  double upper = infinity;
};

// Each entry moved to the nearest value that its rule allows.
inline Matrix within_bounds(const CorrelationProblem& problem, const Matrix& matrix) {
  return Matrix::NullaryExpr(matrix.rows(), matrix.cols(), [&](Index row, Index column) {
    return EntryRule(problem, row, column).nearest_allowed(matrix(row, column));
  });
}

// The variables' weights, as all 1 if there are none, scaled to a mean of 1.
inline Vector relative_weights(const CorrelationProblem& problem) {
  const Vector& weights = problem.variable_weights;
  return weights.size() == 0 ? Vector::Ones(problem.size()) : Vector(weights / weights.mean());
}

// floor I + (1 - floor) F F', with F's rows brought to length 1.
Matrix correlation_from_root(Matrix root, double floor, Team& team);
// Whether the matrix's eigenvalues all exceed the floor.
bool clears_floor(Matrix matrix, double floor);

CorrelationResult convex_correlation(const CorrelationProblem& problem, const Options& options);
CorrelationResult correlation_in_range(const CorrelationProblem& problem, const Options& options);
CorrelationResult correlation_of_rank(const CorrelationProblem& problem, const Options& options);

}  // namespace bregkern

#pragma once

#include <optional>
#include <string>

#include "model/factor.hpp"
#include "solver/options.hpp"

namespace bregkern {

inline constexpr double default_min_eigenvalue = 1e-8;

// Matrices other than the input are empty unless given.
struct CorrelationProblem {
  Index size() const { return factor ? factor->rows() : matrix.rows(); }
  bool has_bounds() const { return fixed.size() + lower.size() + upper.size() > 0; }

  Matrix matrix;           // NaN where an entry is missing.
  Factor::Pointer factor;  // Instead of the matrix.
  Vector variable_weights;
  Matrix entry_weights;
  Matrix fixed;
  Matrix lower;  // NaN where there is no bound.
  Matrix upper;
  double min_eigenvalue = default_min_eigenvalue;
  Index rank = 0;
  bool covariance = false;
};

struct CorrelationResult {
  Matrix matrix;           // Unless the input was a factor.
  Factor::Pointer factor;  // If the input was one, or the rank was limited.
  Status status = Status::unsolved;
  double gap = 0;
  Index iterations = 0;
  std::string conflict;  // Why it is infeasible.
  double distance = 0;
  Index missing = 0;
};

CorrelationResult nearest_correlation(const CorrelationProblem& problem, const Options& options);

double largest_change(const CorrelationProblem& problem, const CorrelationResult& result, Team& team);

}  // namespace bregkern

// For any semidefinite N, the sum over entries of the least w (x - given)^2 / 2 - N x that their bounds allow, plus
// floor tr N, is a lower bound. If it is positive even with no weights, no matrix is feasible.

#include "tasks/correlation_certificate.hpp"

#include "linalg/error.hpp"

namespace bregkern {

CorrelationBounds bound_correlation(const CorrelationProblem& problem, double floor, const Matrix& candidate,
                                    const Matrix& cone_multiplier) {
  const Vector roots = relative_weights(problem).cwiseSqrt();
  CorrelationBounds sums;
  for (Index column = 0; column < problem.size(); ++column) {
    for (Index row = 0; row <= column; ++row) {
      const EntryRule rule(problem, row, column);
      const double scale = roots[row] * roots[column];
      const double times = row == column ? 1 : 2;
      const double weight = square(scale) * rule.weight;
      const double pull = scale * cone_multiplier(row, column);
      const double x = candidate(row, column);
      const auto allowed = [&](double value) { return rule.nearest_allowed(std::min(std::max(value, -1.0), 1.0)); };
      const double farthest = allowed(std::copysign(1, pull));
      const double best = weight > 0 ? allowed(rule.given + pull / weight) : farthest;
      const double lowered = row == column ? floor : 0;
      sums.objective += times * weight * square(x - rule.given) / 2;
      sums.violation = std::max(sums.violation, std::abs(x - rule.nearest_allowed(x)));
      sums.gap += times * (weight * (x - best) * ((x + best) / 2 - rule.given) + pull * (best - lowered));
      sums.separation -= times * pull * (farthest - lowered);
    }
  }
  return sums;
}

std::string impossible_entry(const CorrelationProblem& problem) {
  const double reach = 1 - problem.min_eigenvalue;
  for (Index column = 0; column < problem.size(); ++column) {
    for (Index row = 0; row < column; ++row) {
      const EntryRule rule(problem, row, column);
      if (std::max(rule.lower, -reach) <= std::min(rule.upper, reach)) continue;
      return text("entry [", Position{row}, ", ", Position{column}, "] must lie between ", rule.lower, " and ",
                  rule.upper, ", and also within ", problem.min_eigenvalue > 0 ? "less than 1" : "1", " of 0");
    }
  }
  return "";
}

std::string conflicting_entries(const CorrelationProblem& problem, const Matrix& cone_multiplier) {
  Matrix shares = cone_multiplier.cwiseAbs().triangularView<Eigen::StrictlyUpper>();
  std::string conflict = "no correlation matrix has these fixed or bounded entries; most to blame are";
  for (int named = 0; named < 3 && shares.maxCoeff() > 0;) {
    Index row = 0;
    Index column = 0;
    shares.maxCoeff(&row, &column);
    shares(row, column) = 0;
    const EntryRule rule(problem, row, column);
    if (rule.lower > -1 || rule.upper < 1) {
      conflict += text(named++ == 0 ? " [" : ", [", Position{row}, ", ", Position{column}, "]");
    }
  }
  return conflict;
}

}  // namespace bregkern

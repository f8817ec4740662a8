#include "solver/iterate.hpp"

#include <cmath>
#include <utility>
#include <vector>

namespace bregkern {

std::optional<Iterate> certify(const Problem& problem, Vector multipliers, Team& team) {
  Matrix combination = problem.terms.combine(multipliers, team);
  if (!combination.allFinite()) return std::nullopt;
  std::optional<Estimate> estimate = problem.divergence->minimiser(problem.prior, std::move(combination));
  if (!estimate) return std::nullopt;
  const Vector values = problem.terms.values(estimate->root, team);

  const int parts = team.parts_for(work(200, problem.size()));
  Eigen::Matrix3Xd totals(3, parts);
  team.split(parts, problem.size(), [&](int part, Index first, Index count) {
    double cost = 0;
    double dual = 0;
    double violation = 0;
    for (Index at = first; at < first + count; ++at) {
      const Bound& bound = problem.bounds[at];
      cost += bound.cost(values[at]);
      dual += multipliers[at] * values[at] + bound.dual_value(multipliers[at]);
      violation = std::max(violation, bound.violation(values[at]));
    }
    totals.col(part) << cost, dual, violation;
  });
  const double cost = totals.row(0).sum();
  const double dual = totals.row(1).sum();
  if (!std::isfinite(dual + estimate->divergence)) return std::nullopt;
  const double objective = problem.offset + estimate->divergence + cost;
  const double gap = std::isfinite(cost) ? relative_gap(cost - dual, objective) : infinity;
  const double lower_bound = problem.offset + estimate->divergence + dual;
  return Iterate{std::move(*estimate), std::move(multipliers), lower_bound, {objective, gap, totals.row(2).maxCoeff()}};
}

}  // namespace bregkern

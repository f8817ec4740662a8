#include "solver/iterate.hpp"

#include <cmath>
#include <utility>

#include "linalg/random.hpp"

namespace bregkern {
namespace {

struct Totals {
  double cost;
  double coupling;  // tr(X Z) and the constraints' parts of the dual objective.
  double violation;
};

Totals add_up(const Problem& problem, const Root& root, const Vector& multipliers, Team& team, Vector* kept_values) {
  Vector own_values;
  Vector& values = kept_values == nullptr ? own_values : *kept_values;
  values = problem.terms.values(root, team);
  if (!values.allFinite()) return {infinity, -infinity, infinity};
  const int parts = team.parts_for(work(200, problem.size()));
  Eigen::Matrix3Xd sums(3, parts);
  team.split(parts, problem.size(), [&](int part, Index first, Index count) {
    Totals totals{0, 0, 0};
    for (Index at = first; at < first + count; ++at) {
      const Bound& bound = problem.bounds[at];
      totals.cost += bound.cost(values[at]);
      totals.coupling += multipliers[at] * values[at] + bound.dual_value(multipliers[at]);
      totals.violation = std::max(totals.violation, bound.violation(values[at]));
    }
    sums.col(part) << totals.cost, totals.coupling, totals.violation;
  });
  return {sums.row(0).sum(), sums.row(1).sum(), sums.row(2).maxCoeff()};
}

}  // namespace

std::optional<Iterate> certify(const Problem& problem, Vector multipliers, Team& team, Vector* values) {
  Matrix combination = problem.terms.combine(multipliers, team);
  if (!combination.allFinite()) return std::nullopt;
  std::optional<Estimate> estimate = problem.divergence->minimiser(problem.prior, std::move(combination));
  if (!estimate) return std::nullopt;
  const Totals totals = add_up(problem, estimate->root, multipliers, team, values);
  const double divergence = problem.offset + estimate->divergence;
  if (!std::isfinite(divergence + totals.coupling)) return std::nullopt;
  const double objective = divergence + totals.cost;
  const Progress progress{objective, relative_gap(totals.cost - totals.coupling, objective), totals.violation};
  return Iterate{std::move(*estimate), std::move(multipliers), divergence + totals.coupling, progress, true};
}

Iterate certify(const Problem& problem, Estimate estimate, const Iterate& dual, Team& team, Vector* values) {
  Totals totals = add_up(problem, estimate.root, dual.multipliers, team, values);
  if (estimate.root.matrix.lpNorm<Eigen::Infinity>() > 1e3) {
    // A huge X can meet constraints by exploiting rounding. An honest one still meets them with its last bits changed.
    Random random(0);
    Root shaken = estimate.root;
    for (double& entry : shaken.matrix.reshaped()) entry *= 1 + 64 * epsilon * (2 * random.uniform() - 1);
    totals.violation = std::max(totals.violation, add_up(problem, shaken, dual.multipliers, team, nullptr).violation);
  }
  const double objective = problem.offset + estimate.divergence + totals.cost;
  const Progress progress{objective, relative_gap(objective - dual.dual, objective), totals.violation};
  return {std::move(estimate), dual.multipliers, dual.dual, progress, false};
}

std::shared_ptr<const Iterate> warm_start(const Problem& problem, const Vector& multipliers, Team& team) {
  for (const double share : {1.0, 0.9, 0.5, 0.1, 0.01, 0.0}) {
    std::optional<Iterate> start = certify(problem, share * multipliers, team);
    if (start && (start->dual >= 0 || share == 0)) return std::make_shared<const Iterate>(std::move(*start));
  }
  throw TooLarge("the arithmetic overflowed: the data, bounds and weights are too far apart in scale");
}

}  // namespace bregkern

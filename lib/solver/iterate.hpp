#pragma once

#include <optional>

#include "solver/options.hpp"

namespace bregkern {

// A primal and a dual point, and what they prove: the optimum lies between `dual` and the objective.
struct Iterate {
  Estimate estimate;
  Vector multipliers;
  double dual;
  Progress progress;
  bool from_multipliers;  // Whether X is the one that minimises their Lagrangian.
};

// A gap is relative to the objective, but never to less than this share of the divergence's natural unit.
inline double relative_gap(double gap, double objective) {
  return std::isfinite(objective) ? std::abs(gap) / std::max(objective, 0.01) : infinity;
}

// The iterate whose X minimises the Lagrangian, computed afresh in double precision.
// None if the multipliers lie outside the dual's domain. `values` receives each tr(X A_i), unless it is null.
std::optional<Iterate> certify(const Problem& problem, Vector multipliers, Team& team, Vector* values = nullptr);

// The iterate made of this X and another iterate's multipliers.
Iterate certify(const Problem& problem, Estimate estimate, const Iterate& dual, Team& team, Vector* values = nullptr);

// From these multipliers, scaled down as far as it takes to do no worse than starting from 0.
std::shared_ptr<const Iterate> warm_start(const Problem& problem, const Vector& multipliers, Team& team);

}  // namespace bregkern

#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "divergence/generator.hpp"
#include "model/constraints.hpp"

namespace bregkern {

// The right-hand side of a constraint, in units where the bound b is 1 under the Burg and entropy penalties.
// A soft constraint may move its bound to a target xi, at the cost w d(xi, b).
struct Bound {
  double value;       // b
  double compliance;  // 1 / w, so 0 for a hard constraint
  Relation relation;
  Generator penalty;
  bool on_trace;

  // For a constraint that has been dealt with: 0 = 0.
  static Bound inert() { return {0, 0, Relation::equal, Generator::square, false}; }

  bool hard() const { return compliance == 0; }
  double sign() const { return static_cast<double>(relation); }

  // The nearest multiplier of the right sign.
  double admissible(double multiplier) const {
    // Looked up, since a branch here would be mispredicted in half of all projections.
    static constexpr std::array<double, 3> ends{-infinity, -infinity, 0};
    const auto side = static_cast<int>(relation);
    return std::min(std::max(multiplier, ends[1 + side]), -ends[1 - side]);
  }

  bool met_by(double attained) const { return attained == value || sign() * (attained - value) < 0; }

  // The xi that minimises w d(xi, b) - y xi.
  double target(double multiplier) const {
    const double give = compliance * multiplier;
    if (penalty == Generator::square) return value + give;
    if (penalty == Generator::entropy) return std::exp(give);
    return give < 1 ? 1 / (1 - give) : infinity;
  }

  // The derivative of the target by the multiplier.
  double target_slope(double target) const {
    if (penalty == Generator::square) return compliance;
    return compliance * (penalty == Generator::entropy ? target : square(target));
  }

  // That minimum: this constraint's part of the dual objective.
  double dual_value(double multiplier) const {
    const double give = compliance * multiplier;
    if (give == 0 || penalty == Generator::square) return -multiplier * (value + give / 2);
    if (penalty == Generator::entropy) return -std::expm1(give) / compliance;
    return give < 1 ? std::log1p(-give) / compliance : -infinity;
  }

  // Its part of the primal objective.
  double cost(double attained) const {
    return hard() || met_by(attained) ? 0 : scalar_divergence(penalty, attained, value) / compliance;
  }

  double violation(double attained) const { return hard() && !met_by(attained) ? std::abs(attained - value) : 0; }
};

}  // namespace bregkern

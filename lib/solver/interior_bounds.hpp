#pragma once

#include <vector>

#include "divergence/divergence.hpp"

namespace bregkern {

// The scalar half of an interior point. Each constraint is on its way to
//
//   value + sign * slack = target,   slack * |y| = share * mu   (for an inequality),
//
// and a target that must stay positive is treated as a 1 x 1 InteriorCone, with a dual slack of its own.
class InteriorBounds {
 public:
  struct Point {
    double multiplier = 0;
    double slack = 0;
    double target = 0;
    double target_dual = 0;
  };
  using Step = std::vector<Point>;

  struct Aim {
    double mu;
    double effort;          // The share of the residuals to remove.
    const Step* predicted;  // Supplies the second-order terms, if not null.
    double trust;           // How much of them to use.
  };

  // A soft constraint starts with at most this much barrier for each unit of weight, so as not to be drowned by it.
  static constexpr double barrier_for_weight = 5;

  InteriorBounds(const Problem& problem, const Vector& values, double mu);

  Vector multipliers() const;

  // The linearised equations are  d value - softness * dy = right_side.
  Vector softness() const;
  Vector right_side(const Vector& values, const Aim& aim) const;
  Step complete(const Vector& multiplier_step, const Aim& aim) const;

  // How far the step can go before something that must stay positive is 0.
  double reach(const Step& step) const;
  // The sum of the products that go to 0 with mu, after that length of the step, and the sum of their shares.
  double complementarity(const Step* step = nullptr, double length = 0) const;
  // The least of the products after that length of the step, relative to where mu wants it.
  double centrality(const Step& step, double length, double mu) const;
  double total_share() const { return total_share_; }
  void take(const Step& step, double length);

 private:
  // A step in one constraint, as a linear function of dy.
  struct Line {
    Point at_zero;
    Point slope;
  };

  Line line(Index at, const Aim& aim) const;

  const std::vector<Bound>& bounds_;
  std::vector<Point> points_;
  Vector shares_;
  double total_share_ = 0;
};

}  // namespace bregkern

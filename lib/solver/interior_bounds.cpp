#include "solver/interior_bounds.hpp"

#include <cmath>

namespace bregkern {
namespace {

using Point = InteriorBounds::Point;

bool has_slack(const Bound& bound) { return bound.relation != Relation::equal; }
bool has_positive_target(const Bound& bound) { return !bound.hard() && bound.penalty != Generator::square; }

Point moved(const Point& from, const Point& step, double length) {
  return {from.multiplier + length * step.multiplier, from.slack + length * step.slack,
          from.target + length * step.target, from.target_dual + length * step.target_dual};
}

Point hard_start(const Bound& bound, double value, double product) {
  if (!has_slack(bound)) return {0, 0, bound.value, 0};
  const double slack = std::max(1.0, std::abs(value - bound.value));
  return {bound.sign() * product / slack, slack, bound.value, 0};
}

// A soft constraint can meet all its equations at once, with slack * |y| near `product`.
Point soft_start(const Bound& bound, double value, double product) {
  const double weight = 1 / bound.compliance;
  const double give = product * bound.compliance;
  const double miss = value - bound.value;
  if (bound.penalty == Generator::square) {  // slack * |target - b| = give
    if (!has_slack(bound)) return {weight * miss, 0, value, 0};
    const double larger = (std::abs(miss) + std::sqrt(square(miss) + 4 * give)) / 2;
    const double slack = bound.met_by(value) ? larger : give / larger;
    return {bound.sign() * product / slack, slack, bound.value + bound.sign() * give / slack, 0};
  }
  // Under Burg's penalty (target - value)(target - 1) = give * target, which serves for the entropy as well.
  const double larger = (1 + value + give + std::sqrt(square(miss) + give * (2 + 2 * value + give))) / 2;
  double target = value;
  if (has_slack(bound)) target = bound.relation == Relation::at_most ? larger : value / larger;
  target = std::max(target, 1e-200);
  const double pull = bound.penalty == Generator::burg ? weight : product;
  double multiplier = (bound.penalty == Generator::burg ? weight : weight * std::log(target)) - pull / target;
  if (!has_slack(bound)) return {multiplier, 0, target, pull / target};
  const double slack = std::max(std::abs(target - value), epsilon * value + 1e-200);
  if (!(bound.sign() * multiplier * slack > product / 4)) multiplier = bound.sign() * product / slack;
  return {multiplier, slack, target,
          (bound.penalty == Generator::burg ? weight : std::abs(multiplier) * slack) / target};
}

}  // namespace

InteriorBounds::InteriorBounds(const Problem& problem, const Vector& values, double mu)
    : bounds_(problem.bounds), points_(bounds_.size()), shares_(values.size()) {
  for (Index at = 0; at < values.size(); ++at) {
    const Bound& bound = bounds_[at];
    const double product = std::min(mu, barrier_for_weight / bound.compliance);
    const Point point = points_[at] =
        bound.hard() ? hard_start(bound, values[at], product) : soft_start(bound, values[at], product);
    shares_[at] = (has_slack(bound) ? point.slack * std::abs(point.multiplier) : product) / mu;
    if (has_slack(bound)) total_share_ += shares_[at];
    if (has_positive_target(bound) && bound.penalty == Generator::entropy) total_share_ += shares_[at];
  }
}

Vector InteriorBounds::multipliers() const {
  return Vector::NullaryExpr(shares_.size(), [&](Index at) { return points_[at].multiplier; });
}

inline InteriorBounds::Line InteriorBounds::line(Index at, const Aim& aim) const {
  const Bound& bound = bounds_[at];
  const Point& now = points_[at];
  const auto [mu, effort, predicted, trust] = aim;
  const Point guess = predicted == nullptr ? Point{} : (*predicted)[at];
  Line line{{}, {1, 0, bound.compliance, 0}};
  if (has_slack(bound)) {
    const double inverse = 1 / now.multiplier;
    line.at_zero.slack =
        (bound.sign() * shares_[at] * mu - trust * guess.slack * guess.multiplier) * inverse - now.slack;
    line.slope.slack = -now.slack * inverse;
  }
  if (has_positive_target(bound)) {  // f'(target) - y = target_dual, where f' is w or w log target.
    const bool burg = bound.penalty == Generator::burg;
    const double weight = 1 / bound.compliance;
    const double inverse = 1 / now.target;
    const double pull = ((burg ? weight : shares_[at] * mu) - trust * guess.target * guess.target_dual) * inverse;
    const double gradient = burg ? weight : weight * std::log(now.target);
    line.slope.target = now.target / (now.target_dual + (burg ? 0 : weight));
    line.at_zero.target =
        line.slope.target * (pull - now.target_dual + effort * (now.multiplier + now.target_dual - gradient));
    line.slope.target_dual = -now.target_dual * inverse * line.slope.target;
    line.at_zero.target_dual = pull - now.target_dual * (1 + inverse * line.at_zero.target);
  }
  return line;
}

Vector InteriorBounds::softness() const {
  return Vector::NullaryExpr(shares_.size(), [&](Index at) {
    const Point slope = line(at, {0, 1, nullptr, 0}).slope;
    return slope.target - bounds_[at].sign() * slope.slack;
  });
}

Vector InteriorBounds::right_side(const Vector& values, const Aim& aim) const {
  return Vector::NullaryExpr(shares_.size(), [&](Index at) {
    const Point change = line(at, aim).at_zero;
    const double sign = bounds_[at].sign();
    return change.target - sign * change.slack +
           aim.effort * (points_[at].target - sign * points_[at].slack - values[at]);
  });
}

InteriorBounds::Step InteriorBounds::complete(const Vector& multiplier_step, const Aim& aim) const {
  Step step;
  step.reserve(points_.size());
  for (Index at = 0; at < shares_.size(); ++at) {
    const auto [at_zero, slope] = line(at, aim);
    step.push_back(moved(at_zero, slope, multiplier_step[at]));
  }
  return step;
}

double InteriorBounds::reach(const Step& step) const {
  double fastest = 0;  // Relative fall.
  for (Index at = 0; at < shares_.size(); ++at) {
    const Point& now = points_[at];
    if (has_slack(bounds_[at])) {
      fastest = std::max({fastest, -step[at].slack / now.slack, -step[at].multiplier / now.multiplier});
    }
    if (has_positive_target(bounds_[at])) {
      fastest = std::max({fastest, -step[at].target / now.target, -step[at].target_dual / now.target_dual});
    }
  }
  return 1 / fastest;
}

double InteriorBounds::complementarity(const Step* step, double length) const {
  double sum = 0;
  for (Index at = 0; at < shares_.size(); ++at) {
    const Point point = step == nullptr ? points_[at] : moved(points_[at], (*step)[at], length);
    sum += point.slack * std::abs(point.multiplier);
    if (bounds_[at].penalty == Generator::entropy) sum += point.target * point.target_dual;
  }
  return sum;
}

double InteriorBounds::centrality(const Step& step, double length, double mu) const {
  double least = infinity;
  for (Index at = 0; at < shares_.size(); ++at) {
    const Bound& bound = bounds_[at];
    const Point point = moved(points_[at], step[at], length);
    const double wanted = shares_[at] * mu;
    if (has_slack(bound)) least = std::min(least, point.slack * std::abs(point.multiplier) / wanted);
    if (has_positive_target(bound)) {
      const double product = point.target * point.target_dual;
      least = std::min(least, bound.penalty == Generator::burg ? product * bound.compliance : product / wanted);
    }
  }
  return least;
}

void InteriorBounds::take(const Step& step, double length) {
  for (Index at = 0; at < shares_.size(); ++at) points_[at] = moved(points_[at], step[at], length);
}

}  // namespace bregkern

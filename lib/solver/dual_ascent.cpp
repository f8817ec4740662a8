#include "solver/dual_ascent.hpp"

#include <cmath>
#include <utility>

#include "solver/hessian.hpp"

namespace bregkern {

DualAscent::DualAscent(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem), tolerance_(options.tolerance), now_(std::move(start)) {}

void DualAscent::start(Team& team) {
  if (!now_->from_multipliers) now_ = warm_start(problem_, now_->multipliers, team);
  const Vector& prior = problem_.prior;
  const Generator generator = problem_.divergence->generator();
  const auto weight = [&](Index p, Index q) { return 1 / divided_difference(generator, prior[p], prior[q]); };
  curvatures_ = hessian_diagonal(problem_.terms, Matrix::NullaryExpr(prior.size(), prior.size(), weight), team);
  values_ = problem_.terms.values(now_->estimate.root, team);
  prior_values_ = now_->multipliers.isZero(0) ? values_ : problem_.terms.traces(prior.asDiagonal(), team);
  gradient_ = gradient_at(now_->multipliers, values_);
}

Verdict DualAscent::advance(Team& team, Monitor& monitor) {
  if (now_->progress.within(tolerance_)) return {Status::optimal};
  if (gradient_.size() == 0) start(team);
  if (climb(direction(), team, monitor))
    return {now_->progress.within(tolerance_) ? Status::optimal : Status::unsolved};
  if (inverse_hessian_.knows_nothing() && !monitor.interrupted()) return {Status::stalled};
  inverse_hessian_.forget();
  return {};
}

Vector DualAscent::gradient_at(const Vector& multipliers, const Vector& values) const {
  return Vector::NullaryExpr(values.size(),
                             [&](Index at) { return problem_.bounds[at].target(multipliers[at]) - values[at]; });
}

Vector DualAscent::direction() const {
  Vector diagonal(problem_.size());
  for (Index at = 0; at < problem_.size(); ++at) {
    const Bound& bound = problem_.bounds[at];
    const double multiplier = now_->multipliers[at];
    const bool held = multiplier == 0 && bound.admissible(-gradient_[at]) == 0;
    // It grows as the value under von Neumann, and as its square under LogDet.
    double own = curvatures_[at];
    for (int power = degree(bound.penalty); power < 2; ++power) own *= values_[at] / prior_values_[at];
    const double curvature = own + bound.target_slope(bound.target(multiplier));
    diagonal[at] = held || !(curvature > 0) ? 0 : 1 / curvature;
  }
  Vector direction = -inverse_hessian_.times(gradient_, diagonal);
  // The diagonal leaves out how the constraints pull together, which grows with their number.
  const double crowding = work((diagonal.array() > 0).count()) / work(problem_.dimension(), problem_.dimension());
  if (inverse_hessian_.knows_nothing()) direction /= 1 + 4 * crowding;
  return direction;
}

// Backtracks until the dual has risen by a fair share of what its slope promises.
bool DualAscent::climb(const Vector& direction, Team& team, Monitor& monitor) {
  double length = 1;
  for (int trial = 0; trial < 12 && !monitor.interrupted(); ++trial) {
    Vector multipliers = Vector::NullaryExpr(problem_.size(), [&](Index at) {
      return problem_.bounds[at].admissible(now_->multipliers[at] + length * direction[at]);
    });
    Vector step = multipliers - now_->multipliers;
    const double slope = gradient_.dot(step);
    Vector values;
    std::optional<Iterate> next = slope < 0 ? certify(problem_, std::move(multipliers), team, &values) : std::nullopt;
    if (!next) {
      length /= 10;
      continue;
    }
    Vector gradient = gradient_at(next->multipliers, values);
    const double change = change_over_step(-now_->dual, -next->dual, slope, gradient.dot(step));
    if (change <= 1e-4 * slope) {
      inverse_hessian_.learn(std::move(step), gradient - gradient_);
      now_ = std::make_shared<const Iterate>(std::move(*next));
      gradient_ = std::move(gradient);
      values_ = std::move(values);
      return true;
    }
    length *= std::fmin(std::fmax(slope / (2 * (slope - change)), 0.1), 0.5);  // The parabola's minimum.
  }
  return false;
}

double ascent_cost(const Problem& problem) {
  const double rank = work(problem.dimension());
  const double terms = work(problem.terms.size());
  if (problem.divergence->generator() == Generator::burg) {
    return terms * (1.5 * square(rank) + 50 * rank + 2200) + 6 * std::pow(rank + 10, 3);
  }
  return terms * (2.5 * square(rank) + 50 * rank + 4500) + 45 * std::pow(rank + 10, 3);
}

}  // namespace bregkern

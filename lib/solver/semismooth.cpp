#include "solver/semismooth.hpp"

#include <cmath>
#include <utility>

#include "linalg/conjugate_gradients.hpp"
#include "linalg/products.hpp"

namespace bregkern {
namespace {

template <class Values>
auto diagonal_of(Values& entries, Index size) {
  return entries(Eigen::seqN(0, size, entries.size() == size ? 1 : size + 1));
}

}  // namespace

SemismoothNewton::SemismoothNewton(EntryProblem problem, Entries multipliers, bool may_round, Team& team,
                                   Monitor& monitor)
    : problem_(std::move(problem)), team_(team), monitor_(monitor), now_(evaluate(std::move(multipliers), may_round)) {}

Matrix SemismoothNewton::argument_at(const Entries& multipliers) const {
  Matrix argument = problem_.prior;
  if (diagonal_only()) {
    argument.diagonal() -= multipliers;
  } else {
    argument.reshaped() -= multipliers;
  }
  return argument;
}

Entries SemismoothNewton::free_targets(const Entries& multipliers) const {
  return problem_.centre + problem_.compliance.cwiseProduct(multipliers);
}

// Each eigendecomposition also gives the best multiple of the identity to add to Y, for nothing.
SemismoothNewton::Point SemismoothNewton::evaluate(Entries multipliers, bool single_precision) const {
  const Index size = problem_.prior.rows();
  auto projection = ConeProjection::with_trace(argument_at(multipliers), diagonal_of(problem_.lower, size).sum(),
                                               single_precision, team_);
  diagonal_of(multipliers, size).array() += projection->shift();
  const Entries targets = free_targets(multipliers).cwiseMax(problem_.lower).cwiseMin(problem_.upper);
  const double costs = (targets - problem_.centre).cwiseAbs2().cwiseQuotient(problem_.compliance).sum();
  const double value = (projection->squared_norm() - costs) / 2 + multipliers.dot(targets);
  Entries gradient = targets - (diagonal_only() ? projection->diagonal()
                                                : Entries(outer_product(projection->root(), team_).reshaped()));
  return {std::move(multipliers), std::move(projection), single_precision, value, std::move(gradient)};
}

Entries SemismoothNewton::newton_direction() const {
  const double error = residual() / problem_.lower.cwiseMax(0).cwiseMin(problem_.upper).norm();
  const Eigen::ArrayXd targets = free_targets(now_.multipliers);
  const Entries own = now_.projection->own_derivatives(diagonal_only());
  // The damping keeps a singular Hessian usable, and fades as the answer nears.
  const double damping = std::clamp(1e-4 * error, 1e-10, 1e-5) * std::max(own.maxCoeff(), 1e-6);
  const Entries softness =
      (targets > problem_.lower.array() && targets < problem_.upper.array()).select(problem_.compliance.array(), 0) +
      damping;
  const double enough = residual() * std::clamp(0.1 * error, 1e-3, 0.01);
  Entries direction = Entries::Zero(own.size());
  conjugate_gradients(
      direction, -now_.gradient,
      [&](const Entries& change) -> Entries {
        return now_.projection->derivative(change) + softness.cwiseProduct(change);
      },
      [&](const Entries& values) -> Entries { return values.cwiseQuotient(own + softness); },
      [&](const Entries& left, double, int steps) {
        return left.norm() <= enough || steps == 500 || monitor_.interrupted();
      });
  return direction;
}

bool SemismoothNewton::advance() {
  const Entries direction = newton_direction();
  if (monitor_.interrupted()) return true;
  // Convergence is quadratic, so from here the next point is as good as single precision can tell.
  const double error = residual() / problem_.lower.cwiseMax(0).cwiseMin(problem_.upper).norm();
  const bool single_precision = now_.single_precision && error > 3e-3;
  const double descent = now_.gradient.dot(direction);
  const double rounding =
      (now_.single_precision ? 1e-4 : 1e-14) * (std::abs(now_.value) + now_.projection->squared_norm());
  double length = 1;
  for (int trial = 0; trial < 30 && direction.allFinite() && !monitor_.interrupted(); ++trial) {
    Point next = evaluate(now_.multipliers + length * direction, single_precision);
    const double change = next.value - now_.value;
    if ((change < -rounding && change <= 1e-4 * length * descent) ||
        (change <= rounding && next.gradient.norm() < residual())) {
      now_ = std::move(next);
      return true;
    }
    if (now_.single_precision && (change <= rounding || trial == 3)) break;
    // The minimum of the parabola through what is known.
    length *= std::clamp(-length * descent / (2 * (change - length * descent)), 0.05, 0.5);
  }
  if (!now_.single_precision) return monitor_.interrupted();
  now_ = evaluate(now_.multipliers, false);
  return true;
}

}  // namespace bregkern

#include "solver/inverse_hessian.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace bregkern {
namespace {

constexpr std::size_t remembered_steps = 8;

}  // namespace

void InverseHessian::learn(Vector step, Vector gradient_change) {
  if (pairs_.size() == remembered_steps) pairs_.pop_back();
  pairs_.push_front({std::move(step), std::move(gradient_change)});
}

// The two-loop recursion, on the variables that are free.
Vector InverseHessian::times(Vector gradient, const Vector& diagonal) const {
  const Vector free = diagonal.cwiseSign();
  const Vector inverse = (diagonal.array() > 0).select(diagonal.cwiseInverse(), 0);
  std::array<double, remembered_steps> curvatures{};  // 0 for a pair that shows none.
  std::array<double, remembered_steps> shares{};
  double scale = 0;
  gradient.array() *= free.array();
  for (std::size_t at = 0; at < pairs_.size(); ++at) {
    const auto& [step, change] = pairs_[at];
    const double curvature = step.cwiseProduct(free).dot(change);
    const double response = diagonal.dot(change.cwiseAbs2());
    if (!(curvature > 1e-10 * std::sqrt(response * inverse.dot(step.cwiseAbs2())))) continue;
    if (scale == 0) scale = curvature / response;
    curvatures[at] = curvature;
    shares[at] = step.dot(gradient) / curvature;
    gradient -= shares[at] * change.cwiseProduct(free);
  }
  gradient.array() *= (scale > 0 ? scale : 1) * diagonal.array();
  for (std::size_t at = pairs_.size(); at-- > 0;) {
    const auto& [step, change] = pairs_[at];
    if (curvatures[at] > 0) gradient += (shares[at] - change.dot(gradient) / curvatures[at]) * step.cwiseProduct(free);
  }
  return gradient;
}

}  // namespace bregkern

#include "solver/descent.hpp"

#include <utility>

#include "solver/inverse_hessian.hpp"

namespace bregkern {

Descent minimize(const Objective& objective, Matrix& point, double unit, double tolerance, Monitor& monitor) {
  Matrix gradient;
  Matrix next_gradient;
  double value = objective(point, gradient);
  InverseHessian inverse_hessian;
  while (gradient.norm() > tolerance * unit) {
    if (const auto reason = monitor.reason_to_stop()) return {*reason, gradient.norm() / unit};
    const Vector cautious = Vector::Constant(point.size(), 0.1 / gradient.lpNorm<Eigen::Infinity>());
    Vector step = -inverse_hessian.times(gradient.reshaped(), cautious);
    const auto shaped_step = Matrix::Map(step.data(), point.rows(), point.cols());
    for (int halvings = 0;; ++halvings, step /= 2) {
      if (halvings == 40) return {Status::stalled, gradient.norm() / unit};
      const double next = objective(point + shaped_step, next_gradient);
      const double slope = gradient.cwiseProduct(shaped_step).sum();
      if (change_over_step(value, next, slope, next_gradient.cwiseProduct(shaped_step).sum()) <= 1e-4 * slope) {
        value = next;
        break;
      }
    }
    point += shaped_step;
    inverse_hessian.learn(std::move(step), (next_gradient - gradient).reshaped());
    gradient.swap(next_gradient);
    monitor.count_iteration({value, gradient.norm() / unit, 0});
  }
  return {Status::local_optimum, gradient.norm() / unit};
}

}  // namespace bregkern

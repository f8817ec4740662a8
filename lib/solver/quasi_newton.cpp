#include "solver/quasi_newton.hpp"

#include <cmath>
#include <deque>
#include <utility>

namespace bregkern {
namespace {

double dot(const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).sum(); }

class InverseHessian {
 public:
  void learn(Matrix step, Matrix gradient_change) {
    const double curvature = dot(step, gradient_change);
    if (!(curvature > 1e-10 * step.norm() * gradient_change.norm())) return;
    scale_ = curvature / gradient_change.squaredNorm();
    if (pairs_.size() == 8) pairs_.pop_back();
    pairs_.push_front({std::move(step), std::move(gradient_change), curvature, 0});
  }

  // The two-loop recursion.
  Matrix times(Matrix gradient) {
    for (Pair& pair : pairs_) {
      pair.share = dot(pair.step, gradient) / pair.curvature;
      gradient -= pair.share * pair.gradient_change;
    }
    gradient *= scale_ > 0 ? scale_ : 0.1 / gradient.lpNorm<Eigen::Infinity>();
    for (auto pair = pairs_.rbegin(); pair != pairs_.rend(); ++pair) {
      gradient += (pair->share - dot(pair->gradient_change, gradient) / pair->curvature) * pair->step;
    }
    return gradient;
  }

 private:
  struct Pair {
    Matrix step;
    Matrix gradient_change;
    double curvature;
    double share;
  };

  std::deque<Pair> pairs_;  // Newest first.
  double scale_ = 0;
};

}  // namespace

Descent minimize(const Objective& objective, Matrix& point, double unit, double tolerance, Monitor& monitor) {
  Matrix gradient;
  Matrix next_gradient;
  double value = objective(point, gradient);
  InverseHessian inverse_hessian;
  while (gradient.norm() > tolerance * unit) {
    if (const auto reason = monitor.reason_to_stop()) return {*reason, gradient.norm() / unit};
    Matrix step = -inverse_hessian.times(gradient);
    for (int halvings = 0;; ++halvings, step /= 2) {
      if (halvings == 40) return {Status::stalled, gradient.norm() / unit};
      const double next = objective(point + step, next_gradient);
      // Where rounding hides the fall in value, the mean of the two slopes still shows it.
      const double fall =
          std::abs(next - value) > 1e-12 * std::abs(value) ? next - value : dot(gradient + next_gradient, step) / 2;
      if (!(fall <= 1e-4 * dot(gradient, step))) continue;
      value = next;
      break;
    }
    point += step;
    inverse_hessian.learn(std::move(step), next_gradient - gradient);
    gradient.swap(next_gradient);
    monitor.count_iteration({value, gradient.norm() / unit, 0});
  }
  return {Status::local_optimum, gradient.norm() / unit};
}

}  // namespace bregkern

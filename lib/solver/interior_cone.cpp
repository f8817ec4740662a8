#include "solver/interior_cone.hpp"

#include <cmath>

#include "linalg/products.hpp"

namespace bregkern {
namespace {

Matrix pairwise_means(const Vector& values) {
  return (values.replicate(1, values.size()) + values.transpose().replicate(values.size(), 1)) / 2;
}

Matrix symmetric_part(const Matrix& matrix) { return (matrix + matrix.transpose()) / 2; }

double reach_from(const Vector& diagonal, const Matrix& step) {
  const Vector scale = diagonal.cwiseSqrt().cwiseInverse();
  const double least = eigenvalues(scale.asDiagonal() * step * scale.asDiagonal())[0];
  return least < 0 ? -1 / least : infinity;
}

}  // namespace

InteriorCone::InteriorCone(const Problem& problem, const Vector& start, double mu)
    : problem_(problem),
      basis_(start.cwiseSqrt().asDiagonal()),
      x_(Vector::Ones(problem.dimension())),
      n_(Vector::Constant(problem.dimension(), problem.divergence->own_barrier() + mu)) {}

const Matrix& InteriorCone::choose_frame(Team& team) {
  // Nesterov and Todd's scaling, x = n, unless the divergence needs the eigenvectors of X itself.
  const bool on_primal = problem_.divergence->curvature_follows_primal();
  const Vector scale = on_primal ? x_ : Vector((x_.array() / n_.array()).sqrt());
  basis_ *= scale.cwiseSqrt().asDiagonal();
  x_.array() /= scale.array();
  n_.array() *= scale.array();

  curvature_ = problem_.divergence->curvature(problem_.prior, basis_, x_, team);
  const Matrix slack = into_frame(n_.asDiagonal(), team);
  // dN = centring - dX when x = n, and centring - (N dX + dX N) / 2 when x = 1.
  weights_ = (curvature_.hessian + pairwise_means(on_primal ? Vector(slack.diagonal()) : Vector::Ones(x_.size())))
                 .cwiseInverse();
  if (on_primal) {
    mixing_ = slack;
    mixing_.diagonal().setZero();
  }
  slack_less_gradient_ = slack - curvature_.gradient;
  return curvature_.frame;
}

Matrix InteriorCone::into_frame(const Matrix& matrix, Team& team) const {
  const auto& rotation = curvature_.rotation;
  return rotation ? symmetric_part(product(rotation->transpose(), product(matrix, *rotation, team), team)) : matrix;
}

Matrix InteriorCone::out_of_frame(const Matrix& matrix, Team& team) const {
  const auto& rotation = curvature_.rotation;
  return rotation ? symmetric_part(product(product(*rotation, matrix, team), rotation->transpose(), team)) : matrix;
}

Matrix InteriorCone::primal(Team& team) const { return into_frame(x_.asDiagonal(), team); }

Matrix InteriorCone::centring(double mu, const Step* predicted, double trust, Team& team) const {
  Matrix wanted = (problem_.divergence->own_barrier() + mu - x_.array() * n_.array()).matrix().asDiagonal();
  if (predicted != nullptr) wanted -= trust * symmetric_part(product(predicted->primal, predicted->dual, team));
  return wanted.cwiseQuotient(pairwise_means(x_));
}

Matrix InteriorCone::right_side(const Matrix& centring, double effort, Team& team) const {
  return into_frame(centring, team) + effort * slack_less_gradient_;
}

InteriorCone::Step InteriorCone::complete(const Matrix& primal_step, const Matrix& centring, Team& team) const {
  Matrix primal = out_of_frame(primal_step, team);
  Matrix dual = centring - pairwise_means(n_.cwiseQuotient(x_)).cwiseProduct(primal);
  return {std::move(primal), std::move(dual)};
}

double InteriorCone::reach(const Step& step) const {
  if (!step.primal.allFinite() || !step.dual.allFinite()) return 0;
  return std::min(reach_from(x_, step.primal), reach_from(n_, step.dual));
}

double InteriorCone::complementarity(const Step* step, double length) const {
  double trace = x_.dot(n_);
  if (step != nullptr) {
    trace += length * (x_.dot(step->dual.diagonal()) + n_.dot(step->primal.diagonal())) +
             square(length) * step->primal.cwiseProduct(step->dual).sum();
  }
  return std::max(0.0, trace - problem_.divergence->own_barrier() * work(x_.size()));
}

// With X = L L' and L' N L = V diag(n) V', the new coordinates are L V.
bool InteriorCone::take(const Step& step, double length, double least, Team& team) {
  Matrix lower = length * step.primal;
  Matrix slack = length * step.dual;
  lower.diagonal() += x_;
  slack.diagonal() += n_;
  if (!cholesky(lower)) return false;
  const Eigensystem system = eigensystem(product(lower.transpose(), product(slack, lower, team), team));
  if (!(system.values[0] > least)) return false;
  basis_ = product(basis_, product(lower, system.vectors, team), team);
  x_.setOnes();
  n_ = system.values;
  return true;
}

}  // namespace bregkern

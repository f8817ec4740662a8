// D(X, Y) = |X - Y|^2 / 2. It does not keep X semidefinite by itself, so the cone is one more set to project on.

#include <utility>

#include "divergence/spectral.hpp"
#include "linalg/products.hpp"

namespace bregkern {
namespace {

// The semidefinite N that brings a symmetric matrix onto the cone: minus its negative part.
Matrix lift_onto_cone(const Eigensystem& system) {
  const Index negatives = (system.values.array() < 0).count();
  const Matrix root = system.vectors.leftCols(negatives) * (-system.values.head(negatives)).cwiseSqrt().asDiagonal();
  return root * root.transpose();
}

// Dykstra's method: X = X0 - Z + N, where N is the cone's correction and is renewed after each sweep.
class FrobeniusProjector final : public Projector {
 public:
  explicit FrobeniusProjector(const Problem& problem) : problem_(problem), terms_(problem.terms) {}

  void restart(const Estimate& estimate, Team& team) override {
    x_ = outer_product(estimate.root.matrix.transpose(), team);
    correction_ = lift_onto_cone(estimate.gradient);
  }

  void project(const std::int32_t* order, Index count, Vector& multipliers, Residuals& residuals, Team& team) override {
    const Index block = std::clamp<Index>(problem_.dimension() / 2, 16, 64);
    for (Index first = 0, end = 0; first < count; first = end) {
      Index width = 0;
      for (; end < count && !problem_.bounds[order[end]].on_trace && width < block; ++end)
        width += terms_.count(order[end]);
      if (width == 0) {
        const Index constraint = order[end++];
        const double scale = problem_.trace_scale(constraint);
        const Response response{scale * x_.trace(), -square(scale) * work(x_.rows())};
        x_.diagonal().array() -= scale * move(constraint, response, multipliers, residuals);
      } else {
        project_block(order + first, end - first, width, multipliers, residuals, team);
      }
    }
  }

  void end_sweep() override {
    x_ -= correction_;
    Matrix probe = x_;
    correction_ = cholesky(probe) ? Matrix::Zero(x_.rows(), x_.cols()) : lift_onto_cone(graded_eigensystem(x_));
    x_ += correction_;
  }

 private:
  // Within a block, taking c v v' from X lowers u' X u by c (u' v)^2, so X is read and written only once.
  void project_block(const std::int32_t* order, Index count, Index width, Vector& multipliers, Residuals& residuals,
                     Team& team) {
    vectors_.resize(problem_.dimension(), width);
    Vector coefficients(width);
    for (Index at = 0, slot = 0; at < count; slot += terms_.count(order[at++])) {
      terms_.gather(terms_.first(order[at]), vectors_.middleCols(slot, terms_.count(order[at])));
      coefficients.segment(slot, terms_.count(order[at])) = terms_.coefficients(order[at]);
    }
    Vector values = column_dots(product(x_, vectors_, team), vectors_);
    const Matrix coupling = product(vectors_.transpose(), vectors_, team).cwiseAbs2();
    Vector effect(width);
    for (Index at = 0, slot = 0; at < count; slot += terms_.count(order[at++])) {
      const Index size = terms_.count(order[at]);
      auto own = coefficients.segment(slot, size);
      effect.noalias() = coupling.middleCols(slot, size).lazyProduct(own);
      const Response response{own.dot(values.segment(slot, size)), -own.dot(effect.segment(slot, size))};
      const double step = move(order[at], response, multipliers, residuals);
      values -= step * effect;
      own *= step;
    }
    x_ -= product(Matrix(vectors_ * coefficients.asDiagonal()), vectors_.transpose(), team);
  }

  // The value and the target are both linear in the multiplier.
  double move(Index constraint, const Response& before, Vector& multipliers, Residuals& residuals) const {
    const Bound& bound = problem_.bounds[constraint];
    const double multiplier = multipliers[constraint];
    const double stiffness = bound.compliance - before.slope;
    if (!(stiffness > 0)) return 0;
    multipliers[constraint] = bound.admissible(multiplier + (before.value - bound.target(multiplier)) / stiffness);
    residuals.record(bound, multiplier, before, multipliers[constraint] - multiplier);
    return multipliers[constraint] - multiplier;
  }

  const Problem& problem_;
  const Terms& terms_;
  Matrix x_;
  Matrix correction_;
  Matrix vectors_;
};

class Frobenius final : public Divergence {
 public:
  Generator generator() const override { return Generator::square; }

  // X is the positive part of X0 - Z.
  std::optional<Estimate> minimiser(const Vector& prior, Matrix combination) const override {
    Matrix moved = -combination;
    moved.diagonal() += prior;
    Eigensystem gradient = graded_eigensystem(std::move(moved));
    const double divergence = (lift_onto_cone(gradient) - combination).squaredNorm() / 2;
    return Estimate{spectral_root(gradient.values.cwiseMax(0), gradient.vectors), divergence, std::move(gradient)};
  }

  Estimate estimate(const Vector& prior, Matrix root) const override {
    return spectral_estimate(generator(), prior, std::move(root));
  }

  // The Hessian is the identity, so any frame with orthogonal columns will do.
  Curvature curvature(const Vector& prior, const Matrix& basis, const Vector& x, Team& team) const override {
    Curvature result = orthogonal_frame(basis, prior, team);
    const Vector lengths = result.frame.colwise().squaredNorm();
    result.gradient += outer_product(product(result.frame.transpose(), basis, team) * x.cwiseSqrt().asDiagonal(), team);
    result.hessian = lengths * lengths.transpose();
    return result;
  }

  std::unique_ptr<Projector> projector(const Problem& problem, double /*accuracy*/) const override {
    return std::make_unique<FrobeniusProjector>(problem);
  }
};

}  // namespace

const Divergence& frobenius() {
  static const Frobenius instance;
  return instance;
}

}  // namespace bregkern

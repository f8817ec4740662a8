// D(X, I) = tr X - log det X - r. The divergence does not depend on the basis, so the prior is always the identity.

#include <utility>

#include "divergence/divergence.hpp"
#include "divergence/logdet_projector.hpp"
#include "linalg/products.hpp"

namespace bregkern {
namespace {

Estimate from_lower_root(Matrix root) {
  double divergence = 0;
  for (Index at = 0; at < root.cols(); ++at) {
    divergence += scalar_divergence(Generator::burg, square(root(at, at)), 1) +
                  root.col(at).tail(root.rows() - at - 1).squaredNorm();
  }
  return {{Root::Shape::lower, std::move(root)}, divergence};
}

class LogDet final : public Divergence {
 public:
  Generator generator() const override { return Generator::burg; }

  // X = (I + Z)^-1 = R' R, where R is the inverse of the Cholesky factor.
  std::optional<Estimate> minimiser(const Vector& prior, Matrix combination) const override {
    const bool unmoved = (combination.array() == 0).all();
    Matrix root = std::move(combination);
    root.diagonal() += prior;
    if (unmoved) return Estimate{{Root::Shape::identity, std::move(root)}, 0};
    if (!cholesky(root)) return std::nullopt;
    invert_lower(root);
    return from_lower_root(std::move(root));
  }

  // QR of the reversed columns gives the lower triangular root.
  Estimate estimate(const Vector& /*prior*/, Matrix root) const override {
    const Matrix lower = Qr(root.rowwise().reverse()).r().reverse();
    return from_lower_root(lower.diagonal().cwiseSign().asDiagonal() * lower);
  }

  double own_barrier() const override { return 1; }

  Curvature curvature(const Vector& /*prior*/, const Matrix& basis, const Vector& x, Team& team) const override {
    return {basis, std::nullopt, outer_product(basis.transpose(), team), Matrix::Zero(x.size(), x.size())};
  }

  std::unique_ptr<Projector> projector(const Problem& problem, double accuracy) const override {
    return logdet_projector(problem, accuracy);
  }
};

}  // namespace

const Divergence& logdet() {
  static const LogDet instance;
  return instance;
}

}  // namespace bregkern

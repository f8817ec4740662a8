// D(X, I) = tr X - log det X - r. The divergence does not depend on the basis, so the prior is always the identity.

#include <utility>

#include "divergence/divergence.hpp"
#include "divergence/logdet_projector.hpp"
#include "linalg/decompositions.hpp"

namespace bregkern {
namespace {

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
    double divergence = 0;
    for (Index at = 0; at < root.cols(); ++at) {
      divergence += scalar_divergence(Generator::burg, square(root(at, at)), 1) +
                    root.col(at).tail(root.rows() - at - 1).squaredNorm();
    }
    return Estimate{{Root::Shape::lower, std::move(root)}, divergence};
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

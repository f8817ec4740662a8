// D(X, Y) = tr(X log X - X log Y - X + Y).

#include <utility>

#include "divergence/spectral.hpp"
#include "divergence/von_neumann_projector.hpp"

namespace bregkern {
namespace {

class VonNeumann final : public Divergence {
 public:
  Generator generator() const override { return Generator::entropy; }

  // X = exp(log X0 - Z)
  std::optional<Estimate> minimiser(const Vector& prior, Matrix combination) const override {
    Matrix logarithm = -std::move(combination);
    logarithm.diagonal().array() += prior.array().log();
    Eigensystem gradient = eigensystem(std::move(logarithm));
    if ((gradient.values.array() > largest_exponent).any()) return std::nullopt;
    const Vector eigenvalues = exponentials(gradient.values);
    return Estimate{spectral_root(eigenvalues, gradient.vectors),
                    divergence_of_spectra(generator(), eigenvalues, prior, gradient.vectors), std::move(gradient)};
  }

  Estimate estimate(const Vector& prior, Matrix root) const override {
    return spectral_estimate(generator(), prior, std::move(root));
  }

  bool curvature_follows_primal() const override { return true; }

  // The frame is X's eigenvectors times the roots of its eigenvalues, and f' = log.
  Curvature curvature(const Vector& prior, const Matrix& basis, const Vector& /*x*/, Team& team) const override {
    Curvature result = orthogonal_frame(basis, prior.array().log(), team);
    const Vector x = result.frame.colwise().squaredNorm();
    result.gradient.diagonal().array() += x.array() * x.array().log();
    result.hessian = Matrix::NullaryExpr(x.size(), x.size(), [&](Index p, Index q) {
      return x[p] * x[q] * divided_difference(generator(), x[p], x[q]);
    });
    return result;
  }

  std::unique_ptr<Projector> projector(const Problem& problem, double accuracy) const override {
    return std::make_unique<VonNeumannProjector>(problem, accuracy);
  }
};

}  // namespace

const Divergence& von_neumann() {
  static const VonNeumann instance;
  return instance;
}

}  // namespace bregkern

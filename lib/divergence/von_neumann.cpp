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

#pragma once

#include "divergence/divergence.hpp"
#include "linalg/rank_one_update.hpp"

namespace bregkern {

// Beyond this an eigenvalue's square would overflow.
inline constexpr double largest_exponent = 300;

// e^t, kept clear of overflow and of the slow subnormal numbers.
inline Vector exponentials(const Vector& exponents) {
  return exponents.array().min(largest_exponent).max(-largest_exponent).exp();
}

// Keeps log X as eigenvalues and eigenvectors. A projection adds a multiple of the constraint's matrix to it, which
// for each rank-one term is a secular equation and a Cauchy product: O(r^2).
class VonNeumannProjector final : public Projector {
 public:
  VonNeumannProjector(const Problem& problem, double accuracy, ProductMethod method = ProductMethod::fastest)
      : problem_(problem), tolerance_(search_tolerance(accuracy)), method_(method) {}

  void restart(const Estimate& estimate, Team& /*team*/) override { logarithm_ = estimate.gradient; }
  void project(const std::int32_t* order, Index count, Vector& multipliers, Residuals& residuals, Team& team) override;

 private:
  struct Rotated;
  class Path;
  class TracePath;
  class LowRankPath;
  class DensePath;

  void follow(Path&& path, const Bound& bound, double& multiplier, Residuals& residuals) const;

  const Problem& problem_;
  double tolerance_;
  ProductMethod method_;
  Eigensystem logarithm_;
};

}  // namespace bregkern

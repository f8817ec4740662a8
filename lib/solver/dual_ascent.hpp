#pragma once

#include "solver/inverse_hessian.hpp"
#include "solver/method.hpp"

namespace bregkern {

// Moves all the multipliers at once, by limited-memory BFGS within their signs. An iteration costs one certificate,
// which under von Neumann is far less than a sweep of projections.
class DualAscent final : public Method {
 public:
  DualAscent(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override { return now_->progress; }
  std::shared_ptr<const Iterate> certified(Team& /*team*/) override { return now_; }

 private:
  void start(Team& team);
  Vector gradient_at(const Vector& multipliers, const Vector& values) const;
  Vector direction() const;
  bool climb(const Vector& direction, Team& team, Monitor& monitor);

  const Problem& problem_;
  double tolerance_;
  std::shared_ptr<const Iterate> now_;
  Vector values_;      // tr(X A_i)
  Vector gradient_;    // Of minus the dual.
  Vector curvatures_;  // The Hessian's diagonal at the prior.
  Vector prior_values_;
  InverseHessian inverse_hessian_;
};

// The operations in one iteration, counted as if they all ran at the speed of a matrix product.
double ascent_cost(const Problem& problem);

}  // namespace bregkern

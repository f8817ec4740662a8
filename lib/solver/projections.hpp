#pragma once

#include <vector>

#include "linalg/random.hpp"
#include "solver/method.hpp"

namespace bregkern {

// Bregman's method: sweeps of projections onto one constraint at a time, which is coordinate ascent on the dual.
// A certificate costs as much as a sweep or two, so one is made only when the sweeps' own estimate says it will pass.
class Projections final : public Method {
 public:
  Projections(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override { return progress_; }
  std::shared_ptr<const Iterate> certified(Team& team) override;

 private:
  Residuals sweep(Team& team, Monitor& monitor);
  double estimate_objective() const;
  bool certificate_due(const Residuals& residuals);
  void checkpoint(Team& team);

  const Problem& problem_;
  double tolerance_;
  double accuracy_;
  bool shuffled_;
  Random random_;
  std::vector<std::int32_t> order_;
  std::unique_ptr<Projector> projector_;
  std::shared_ptr<const Iterate> checkpoint_;
  Vector multipliers_;
  Progress progress_;
  Index sweeps_ = 0;
  Index checkpoint_sweep_ = 0;
  double last_estimate_ = infinity;
  double caution_ = 1;  // How far the estimate has fallen short of the truth.
  double least_error_ = infinity;
  int idle_checkpoints_ = 0;
};

// The operations in one sweep, counted as if they all ran at the speed of a matrix product.
double sweep_cost(const Problem& problem);

}  // namespace bregkern

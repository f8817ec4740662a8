#pragma once

#include "solver/method.hpp"

namespace bregkern {

// Projections while they promise to finish sooner than Newton's method would, then Newton's method, and projections
// again should that stall. Work is counted and not timed, so that the result is reproducible.
class Automatic final : public Method {
 public:
  Automatic(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override { return method_->progress(); }
  std::shared_ptr<const Iterate> certified(Team& team) override;

 private:
  enum class Stage { trying_projections, newton, last_resort };

  bool projections_disappoint();
  void enter(Stage stage, std::shared_ptr<const Iterate> start);

  const Problem& problem_;
  Options options_;
  double sweeps_for_newton_;  // The sweeps that a whole Newton solve costs.
  Stage stage_ = Stage::trying_projections;
  std::unique_ptr<Method> method_;
  std::shared_ptr<const Iterate> fallback_;
  std::vector<double> errors_;  // The least so far, after each sweep.
};

}  // namespace bregkern

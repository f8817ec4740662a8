#pragma once

#include "solver/method.hpp"

namespace bregkern {

// A first-order method while it promises to finish sooner than Newton's would, then Newton's method, and projections
// should that stall. Work is counted and not timed, so that the result is reproducible.
class Automatic final : public Method {
 public:
  Automatic(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override { return method_->progress(); }
  std::shared_ptr<const Iterate> certified(Team& team) override;

 private:
  enum class Stage { trying_projections, trying_ascent, newton, last_resort };

  bool disappoints();
  void enter(Stage stage, std::shared_ptr<const Iterate> start);

  const Problem& problem_;
  Options options_;
  Stage stage_ = Stage::newton;
  double patience_ = 0;  // The iterations that this stage is worth.
  std::unique_ptr<Method> method_;
  std::shared_ptr<const Iterate> fallback_;
  std::vector<double> errors_;  // The least so far, after each iteration.
};

}  // namespace bregkern

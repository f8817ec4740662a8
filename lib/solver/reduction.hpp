#pragma once

#include <optional>

#include "model/factor.hpp"
#include "model/learned_map.hpp"
#include "solver/options.hpp"

namespace bregkern {

// A constraint that decides the outcome by itself.
struct Obstacle {
  Index constraint;
  Status status;
  double direction;  // For an infeasible one, the sign of its multiplier in the proof.
};

// The caller's problem as one on r x r matrices, free of units, and the way back.
class Reduction {
 public:
  Reduction(const Factor& factor, const ConstraintSet& constraints, const Divergence& divergence, Team& team);

  const Problem& problem() const { return problem_; }
  const std::optional<Obstacle>& obstacle() const { return obstacle_; }
  // Soft constraints that no kernel in the range can come any closer to.
  Index set_aside() const { return set_aside_; }

  // The caller's objective, and multiplier, for each of the problem's.
  double objective_unit() const { return 1; }
  double multiplier_unit(Index constraint) const;

  std::shared_ptr<const LearnedMap> lift(const Root& root, Team& team) const;

 private:
  void restrict_to_span();

  Problem problem_;
  std::optional<Matrix> basis_;
  std::optional<Obstacle> obstacle_;
  Index set_aside_ = 0;
};

}  // namespace bregkern

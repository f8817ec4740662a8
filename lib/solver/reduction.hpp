#pragma once

#include <optional>
#include <vector>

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

// Of infeasibility, in the caller's units.
struct Proof {
  Vector multipliers;
  std::vector<Index> conflicts;  // The constraints that carry 99.9% of it, the largest share first.
};

// The caller's problem as one on r x r matrices, free of units, and the way back.
class Reduction {
 public:
  Reduction(const Factor& factor, const ConstraintSet& constraints, const Divergence& divergence, Team& team);

  const Problem& problem() const { return problem_; }
  const std::optional<Obstacle>& obstacle() const { return obstacle_; }
  // Soft constraints that no kernel in the range can come any closer to.
  Index set_aside() const { return set_aside_; }

  // The caller's objective for an objective of 1.
  double objective_unit() const { return std::pow(median_eigenvalue_, degree(problem_.divergence->generator())); }
  // The caller's multiplier for a multiplier of 1.
  double multiplier_unit(Index constraint) const;
  Vector lift_multipliers(Vector multipliers) const;
  std::optional<Proof> lift_proof(Vector multipliers, Team& team) const;
  std::shared_ptr<const LearnedMap> lift(const Root& root, Team& team) const;

 private:
  // A hard bound of 0 on a semidefinite matrix, whose range X must avoid.
  struct Flattening {
    Index constraint;
    double sign;  // Of the matrix.
  };

  void expand(const Factor& factor, const ConstraintSet& constraints, Team& team);
  void restrict_to_span();
  void rotate_to_eigenbasis(const Eigensystem& spectrum, Team& team);
  std::vector<Flattening> settle_constraints();
  void flatten(const std::vector<Flattening>& flattenings, Team& team);

  Problem problem_;
  double median_eigenvalue_ = 1;
  std::optional<Matrix> basis_;  // Orthonormal; the problem's coordinates are those along it, times `stretch_`.
  Vector stretch_;
  std::optional<Matrix> face_;    // What is left of those coordinates after flattening.
  std::optional<Problem> whole_;  // The problem before it.
  std::vector<Flattening> flattenings_;
  std::optional<Obstacle> obstacle_;
  Index set_aside_ = 0;
};

}  // namespace bregkern

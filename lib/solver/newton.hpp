#pragma once

#include <optional>

#include "solver/interior_bounds.hpp"
#include "solver/interior_cone.hpp"
#include "solver/method.hpp"
#include "solver/system_planner.hpp"

namespace bregkern {

// A primal-dual interior-point method with Mehrotra's predictor and corrector. Its iteration count hardly depends on
// the weights, and on an infeasible problem its multipliers run off along a proof.
class Newton final : public Method {
 public:
  Newton(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override { return progress_; }
  std::shared_ptr<const Iterate> certified(Team& team) override;

 private:
  // One run from a starting point.
  struct Attempt {
    InteriorCone cone;
    InteriorBounds bounds;
    double mu;
    double cone_share;                 // Of mu.
    double first_complementarity = 0;  // Stands in for the objective until that is known.
    double largest_multiplier = 0;
    int iterations = 0;
    int idle_iterations = 0;
  };

  struct Step {
    NewtonSystem::Solution solution;
    InteriorCone::Step cone;
    InteriorBounds::Step bounds;
    double reach;
  };

  // One iteration's equations, in the cone's frame.
  struct Equations {
    Vector values;
    Matrix combination;
    std::unique_ptr<NewtonSystem> system;
  };

  void start(Team& team);
  Step step_towards(double centring, const Step* predicted, const Equations& equations, Team& team) const;
  bool take(const Step& step, double centring, Team& team);
  double complementarity(const Step* step = nullptr, double length = 0) const;
  void estimate_progress(const Vector& values);
  Verdict judge(double earlier_mu, Team& team);
  Verdict abandon_attempt(Team& team);

  const Problem& problem_;
  double tolerance_;
  SystemPlanner planner_;
  std::optional<Attempt> now_;
  int attempts_ = 0;
  std::shared_ptr<const Iterate> best_;
  bool best_is_current_ = true;
  Progress progress_;
  double last_divergence_ = 0;
};

// The operations in a typical solve, counted as if they all ran at the speed of a matrix product.
double newton_cost(const Problem& problem);

}  // namespace bregkern

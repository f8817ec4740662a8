#pragma once

#include "solver/newton_system.hpp"

namespace bregkern {

// Chooses how to solve each iteration's equations, from their sizes and from how the last solve went.
// Costs are operations, counted as if they all ran at the speed of a matrix product.
class SystemPlanner {
 public:
  explicit SystemPlanner(const Problem& problem);

  // Null if the equations are not finite.
  std::unique_ptr<NewtonSystem> prepare(NewtonSystem::Parts parts);
  // The steps of conjugate gradients that the last system took, over all its solves.
  void record(int steps);

  // Of a typical iteration.
  double iteration_cost() const;

 private:
  double block_cost(double size, bool uniform_weights) const;
  Index affordable_block(double budget, bool uniform_weights) const;

  double dimension_;
  double count_;
  double terms_in_each_;
  double hard_share_ = 0;
  bool uniform_weights_;
  double largest_factor_;
  double product_cost_;
  double constraint_space_cost_;
  double matrix_space_cost_;
  double iterative_cost_;  // Expected, with its preconditioner.
  double block_budget_;
};

}  // namespace bregkern

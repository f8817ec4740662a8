#include "solver/system_planner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "solver/hessian.hpp"

namespace bregkern {
namespace {

constexpr double easy_steps = 25;  // What conjugate gradients need in an iteration when all constraints are alike.

std::vector<Index> largest(const Vector& values, Index count) {
  std::vector<Index> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::nth_element(order.begin(), order.begin() + count - 1, order.end(),
                   [&](Index a, Index b) { return values[a] > values[b]; });
  order.resize(count);
  return order;
}

}  // namespace

SystemPlanner::SystemPlanner(const Problem& problem)
    : dimension_(work(problem.dimension())),
      count_(work(problem.size())),
      terms_in_each_(work(problem.terms.size()) / count_),
      uniform_weights_(problem.divergence->generator() == Generator::burg),
      // A factorisation may take half as much memory as the constraints' vectors, and always 72 MB.
      largest_factor_(std::sqrt(std::max(work(problem.terms.size(), dimension_) / 2, 9e6))),
      product_cost_(2.5 * work(problem.terms.size(), dimension_, dimension_ + 40) + 8 * std::pow(dimension_, 3)),
      block_budget_(2 * product_cost_) {
  const double entries = work(triangle_size(problem.dimension()));
  constraint_space_cost_ = count_ > largest_factor_ ? infinity : block_cost(count_, uniform_weights_);
  matrix_space_cost_ =
      entries > largest_factor_ ? infinity : count_ * entries * (entries + 100) + std::pow(entries, 3) / 2;
  iterative_cost_ = easy_steps * product_cost_;
  for (const Bound& bound : problem.bounds) hard_share_ += bound.hard() ? 1 / count_ : 0;
}

double SystemPlanner::block_cost(double size, bool uniform_weights) const {
  const bool by_squaring = uniform_weights && terms_in_each_ <= 3;
  const double each_pair = by_squaring ? square(terms_in_each_) * (dimension_ + 150) : square(dimension_) / 2 + 150;
  return square(size) * (each_pair + size / 2);
}

Index SystemPlanner::affordable_block(double budget, bool uniform_weights) const {
  double size = std::min(count_, largest_factor_);
  while (size > 2 && block_cost(size, uniform_weights) > budget) size *= 0.9;
  return static_cast<Index>(size);
}

std::unique_ptr<NewtonSystem> SystemPlanner::prepare(NewtonSystem::Parts parts) {
  // Dependent hard constraints make H singular. A little softness keeps their multipliers where they are.
  const Vector diagonal = hessian_diagonal(parts.terms, parts.weights, parts.team);
  if (!diagonal.allFinite() || !parts.softness.allFinite()) return nullptr;
  parts.softness = (diagonal.array() > 0).select(parts.softness + 1e-13 * diagonal, 1);
  const Vector stiffness = diagonal.cwiseQuotient(parts.softness);

  const double cheapest = std::min({constraint_space_cost_, matrix_space_cost_, iterative_cost_});
  if (cheapest == matrix_space_cost_) return exact_matrix_space_system(std::move(parts));
  const bool mixed = parts.mixing.size() > 0;
  if (cheapest == constraint_space_cost_) {
    std::vector<Index> all = largest(stiffness, diagonal.size());
    return mixed ? matrix_space_system(std::move(parts), diagonal, all)
                 : constraint_space_system(std::move(parts), diagonal, std::move(all));
  }
  // Far fewer hard constraints than unknowns are nearly orthogonal, which suits the constraint space.
  const double stiff_count = (stiffness.array() / (1 + stiffness.array())).sum();
  if (!mixed && hard_share_ > 0.1 && stiff_count < 0.1 * square(dimension_)) {
    return constraint_space_system(std::move(parts), diagonal,
                                   largest(stiffness, affordable_block(block_budget_, uniform_weights_)));
  }
  return matrix_space_system(std::move(parts), diagonal, largest(stiffness, affordable_block(block_budget_, false)));
}

// Moves towards spending as much on the preconditioner as on the steps that it might save.
void SystemPlanner::record(int steps) {
  if (steps == 0) return;
  const double dearest = block_cost(std::min(count_, largest_factor_), false);
  const double spent = std::min(block_budget_, dearest);
  const double avoidable = std::max(steps - easy_steps, 0.0) * product_cost_;
  block_budget_ = std::max({std::sqrt(spent * avoidable), 0.7 * spent, 2 * product_cost_});
  const double steps_next = block_budget_ < dearest ? std::min(avoidable, block_budget_) : avoidable;
  iterative_cost_ = std::min(block_budget_, dearest) + steps_next + easy_steps * product_cost_;
}

double SystemPlanner::iteration_cost() const {
  const double iterative = easy_steps * product_cost_ * (hard_share_ > 0.1 ? 2 : 1);
  const double solving = std::min({constraint_space_cost_, matrix_space_cost_, iterative});
  return solving + 8 * product_cost_ + (uniform_weights_ ? 100 : 250) * std::pow(dimension_ + 10, 3);
}

}  // namespace bregkern

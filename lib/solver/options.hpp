#pragma once

#include <cstdint>
#include <functional>

#include "divergence/divergence.hpp"

namespace bregkern {

enum class MethodName { automatic, cyclic, shuffled, newton };

// How a solve ended. Every status comes with a semidefinite kernel and its true gap and violation.
enum class Status {
  unsolved,
  optimal,
  infeasible,
  needs_lower_rank,
  iteration_limit,
  time_limit,
  cancelled,
  stalled,
  local_optimum
};

struct Progress {
  double objective;
  double gap;        // Relative.
  double violation;  // The largest of a hard constraint, relative.

  bool within(double tolerance) const { return gap <= tolerance && violation <= tolerance; }
  double error() const { return std::max(gap, violation); }
};

struct Options {
  const Divergence* divergence = &logdet();
  bool divergence_is_chosen = false;  // Tasks have their own defaults.
  MethodName method = MethodName::automatic;
  double tolerance = 1e-6;
  Index max_iterations = 100'000;
  double time_limit = infinity;
  int threads = 0;  // One for each processor.
  std::uint64_t seed = 0;
  std::function<bool(Index iterations, const Progress&)> on_progress;  // Returns true to cancel.

  int team_size() const { return threads > 0 ? threads : available_threads(); }
  Team team() const { return Team(team_size()); }
};

}  // namespace bregkern

#include "solver/automatic.hpp"

#include <cmath>
#include <utility>

#include "solver/newton.hpp"
#include "solver/projections.hpp"

namespace bregkern {
namespace {

// Shuffled sweeps cut the gap by about e^(-2 / (1 + w)) when soft constraints of weight w outnumber the unknowns.
// With fewer constraints only the sweeps themselves can tell.
double expected_sweeps(const Problem& problem, double tolerance) {
  if (problem.size() < problem.dimension() * problem.dimension() / 2) return 3;
  double compliance = 0;
  for (const Bound& bound : problem.bounds) compliance += bound.compliance / (1 + bound.compliance);
  return -std::log(tolerance) / 2 / std::max(compliance / work(problem.size()), 0.1);
}

}  // namespace

Automatic::Automatic(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem), options_(options), sweeps_for_newton_(newton_cost(problem) / sweep_cost(problem)) {
  const bool hopeless = expected_sweeps(problem, options.tolerance) > sweeps_for_newton_;
  enter(hopeless ? Stage::newton : Stage::trying_projections, std::move(start));
}

void Automatic::enter(Stage stage, std::shared_ptr<const Iterate> start) {
  stage_ = stage;
  errors_.clear();
  if (stage == Stage::newton) {
    method_ = std::make_unique<Newton>(problem_, std::move(start), options_);
  } else {
    method_ = std::make_unique<Projections>(problem_, std::move(start), options_);
  }
}

Verdict Automatic::advance(Team& team, Monitor& monitor) {
  Verdict verdict = method_->advance(team, monitor);
  const bool stalled = verdict.status == Status::stalled;
  if (verdict.status != Status::unsolved && !stalled) return verdict;
  if (stage_ == Stage::trying_projections && (stalled || projections_disappoint())) {
    enter(Stage::newton, method_->certified(team));
  } else if (stage_ == Stage::newton && stalled) {
    fallback_ = method_->certified(team);
    enter(Stage::last_resort, fallback_);
  } else if (stage_ == Stage::last_resort && (stalled || projections_disappoint())) {
    return {Status::stalled};
  }
  return {};
}

// Extrapolates the error's fall over the later half of the sweeps so far, allowing for it to slow down.
bool Automatic::projections_disappoint() {
  const double error = std::min(method_->progress().error(), errors_.empty() ? infinity : errors_.back());
  errors_.push_back(error);
  const double sweeps = work(errors_.size());
  const double patience = stage_ == Stage::last_resort ? 1000 + 10 * sweeps_for_newton_ : sweeps_for_newton_;
  if (sweeps < std::max(4.0, patience / 6)) return false;
  const double rate = std::log(errors_[errors_.size() / 2 - 1] / error) / std::ceil(sweeps / 2);
  return sweeps > 2 * patience || !(std::log(error / options_.tolerance) <= 0.8 * rate * patience);
}

std::shared_ptr<const Iterate> Automatic::certified(Team& team) {
  std::shared_ptr<const Iterate> current = method_->certified(team);
  return fallback_ && fallback_->progress.error() < current->progress.error() ? fallback_ : current;
}

}  // namespace bregkern

#include "solver/projections.hpp"

#include <cmath>
#include <utility>

#include "solver/infeasibility.hpp"

namespace bregkern {
namespace {

// A hard constraint's value must be right to the tolerance. A soft one's error enters the gap squared.
double accuracy_needed(const Problem& problem, double tolerance) {
  double compliance = infinity;
  for (const Bound& bound : problem.bounds) compliance = std::min(compliance, bound.compliance);
  return std::max(tolerance, std::sqrt(tolerance / (1 + 1 / compliance)));
}

}  // namespace

Projections::Projections(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem),
      tolerance_(options.tolerance),
      accuracy_(accuracy_needed(problem, options.tolerance)),
      shuffled_(options.method != MethodName::cyclic),
      random_(options.seed),
      checkpoint_(std::move(start)),
      multipliers_(problem.size()),
      progress_(checkpoint_->progress) {
  advise_huge_pages(multipliers_.data(), sizeof(double) * problem.size());
  multipliers_ = checkpoint_->multipliers;
  order_.reserve(problem.size());
  for (std::int32_t constraint = 0; constraint < problem.size(); ++constraint) {
    if (problem.terms.count(constraint) > 0) order_.push_back(constraint);
  }
}

Verdict Projections::advance(Team& team, Monitor& monitor) {
  if (!checkpoint_->from_multipliers) {
    checkpoint_ = warm_start(problem_, multipliers_, team);
    multipliers_ = checkpoint_->multipliers;
  }
  if (!projector_) projector_ = problem_.divergence->projector(problem_, accuracy_);
  if (sweeps_ == checkpoint_sweep_) projector_->restart(checkpoint_->estimate, team);
  if (shuffled_) random_.shuffle(order_);
  const Residuals residuals = sweep(team, monitor);
  const double objective = estimate_objective();
  progress_ = {objective, relative_gap(residuals.gap, objective), residuals.violation};
  if (!certificate_due(residuals)) return {};

  const double estimated_error = progress_.error();
  const Vector travel = multipliers_ - checkpoint_->multipliers;
  checkpoint(team);
  if (progress_.within(tolerance_)) return {Status::optimal};
  if (progress_.violation > tolerance_) {
    const Vector values = problem_.terms.values(checkpoint_->estimate.root, team);
    if (auto proof = find_proof(problem_, travel, values, team)) return {Status::infeasible, std::move(*proof)};
  }
  if (estimated_error < 10 * tolerance_) caution_ = std::clamp(2 * progress_.error() / estimated_error, caution_, 1e3);
  return {idle_checkpoints_ < 10 ? Status::unsolved : Status::stalled};
}

std::shared_ptr<const Iterate> Projections::certified(Team& team) {
  if (sweeps_ != checkpoint_sweep_) checkpoint(team);
  return checkpoint_;
}

Residuals Projections::sweep(Team& team, Monitor& monitor) {
  const auto size = static_cast<Index>(order_.size());
  // Long enough that asking the monitor costs nothing, short enough to answer it promptly.
  const auto stretch = static_cast<Index>(1 + 1e9 * work(size) / sweep_cost(problem_));
  Residuals residuals;
  for (Index first = 0; first < size && (first == 0 || !monitor.interrupted()); first += stretch) {
    projector_->project(&order_[first], std::min(stretch, size - first), multipliers_, residuals, team);
  }
  projector_->end_sweep();
  monitor.searches.add(residuals.searches);
  ++sweeps_;
  return residuals;
}

// From a sample of the soft constraints' costs, or from the last certificate if that promises more.
double Projections::estimate_objective() const {
  const Index samples = std::min<Index>(128, ceiling_ratio(problem_.size(), 8));
  Random same_each_time(0);
  double cost = 0;
  for (Index sample = 0; sample < samples; ++sample) {
    const Index constraint = same_each_time.below(problem_.size());
    const Bound& bound = problem_.bounds[constraint];
    cost += bound.cost(bound.target(multipliers_[constraint]));
  }
  return std::max(checkpoint_->dual, work(cost, problem_.size()) / work(samples));
}

bool Projections::certificate_due(const Residuals& residuals) {
  // The estimate describes the middle of the sweep; by its end the error has fallen further at the going rate.
  const double estimate = progress_.error();
  const double rate = std::min(1.0, estimate / std::exchange(last_estimate_, estimate));
  const bool overdue = sweeps_ - checkpoint_sweep_ >= std::max<Index>(32, checkpoint_sweep_ / 2);
  return residuals.restart_wanted || overdue || !(caution_ * estimate * std::sqrt(std::max(rate, 0.1)) > tolerance_);
}

// Exact sweeps only raise the dual. If rounding has undone that, go back towards the last checkpoint, which the
// dual's concavity makes safe, and carry on at full precision.
void Projections::checkpoint(Team& team) {
  const double noise = 1e-9 * (1 + std::abs(checkpoint_->dual));
  const auto sound = [&](const std::optional<Iterate>& next) {
    return next && next->dual >= checkpoint_->dual - noise;
  };
  std::optional<Iterate> next = certify(problem_, multipliers_, team);
  for (int retreat = 0; retreat < 20 && !sound(next); ++retreat) {
    accuracy_ = epsilon;
    projector_.reset();
    multipliers_ = (multipliers_ + checkpoint_->multipliers) / 2;
    next = certify(problem_, multipliers_, team);
  }
  ++idle_checkpoints_;
  if (next && sound(next)) {
    if (next->dual > checkpoint_->dual + 1e-4 * noise || next->progress.error() < least_error_) idle_checkpoints_ = 0;
    least_error_ = std::min(least_error_, next->progress.error());
    checkpoint_ = std::make_shared<const Iterate>(std::move(*next));
  }
  multipliers_ = checkpoint_->multipliers;
  progress_ = checkpoint_->progress;
  checkpoint_sweep_ = sweeps_;
}

double sweep_cost(const Problem& problem) {
  const double terms = work(problem.terms.size());
  const double rank = work(problem.dimension());
  switch (problem.divergence->generator()) {
    case Generator::burg:
      return (terms + 2 * std::max(0.0, terms - work(problem.size()))) * (2 * square(rank) + 100 * rank + 1500) + 1e4;
    case Generator::entropy:
      return terms * (600 * square(rank) + 2e4 * rank) + 1e4;
    default:
      return terms * (8 * square(rank) + 200 * rank + 2000) + 50 * std::pow(rank + 10, 3);
  }
}

}  // namespace bregkern

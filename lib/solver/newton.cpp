#include "solver/newton.hpp"

#include <cmath>
#include <utility>

#include "linalg/quantile.hpp"
#include "solver/hessian.hpp"
#include "solver/infeasibility.hpp"

namespace bregkern {
namespace {

// The barrier must start near the cost of the dearest constraint, or the first steps jam against the boundary.
// A soft one costs about its weight, and a hard one what it takes to move its value by its own size.
double starting_mu(const Problem& problem, const Vector& start, const Vector& values, Team& team) {
  InteriorCone without_barrier(problem, start, 1e-30);
  const Terms terms = problem.terms.transformed(without_barrier.choose_frame(team).transpose(), 0, team);
  const Vector curvatures = hessian_diagonal(terms, without_barrier.weights(), team);
  double mu = 0;
  for (Index at = 0; at < problem.size(); ++at) {
    const Bound& bound = problem.bounds[at];
    if (!(curvatures[at] > 0)) continue;
    // LogDet's cost grows only as the logarithm of the move.
    const double size = problem.divergence->own_barrier() > 0 ? 0 : std::abs(bound.value);
    const double hard_cost = std::max(square(size), square(values[at])) / curvatures[at];
    mu = std::max(mu, bound.hard() ? 0.1 * hard_cost : InteriorBounds::barrier_for_weight / bound.compliance);
  }
  return mu > 0 && mu < 1e100 ? mu : 1;
}

// Where the prior exceeds most upper bounds many times over, the answer is far below it, and so is the start.
double starting_scale(const Problem& problem, const Vector& values) {
  std::vector<double> ratios;
  double least = 0;  // That the lower bounds allow.
  for (Index at = 0; at < problem.size(); ++at) {
    const Bound& bound = problem.bounds[at];
    if (!(bound.value > 0 && values[at] > 0)) continue;
    if (bound.relation != Relation::at_least) ratios.push_back(bound.value / values[at]);
    if (bound.relation == Relation::at_least || (bound.relation == Relation::equal && bound.hard()))
      least = std::max(least, bound.value / values[at]);
  }
  return ratios.empty() ? 1 : std::min(1.0, std::max(least, 3 * quantile(ratios, 0.5)));
}

}  // namespace

Newton::Newton(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem),
      tolerance_(options.tolerance),
      planner_(problem),
      best_(std::move(start)),
      progress_(best_->progress) {}

void Newton::start(Team& team) {
  // Small eigenvalues of the prior are cheap to raise, and an interior point shrinks more readily than it grows.
  Vector start = problem_.prior.cwiseMax(problem_.prior.mean());
  Vector values = problem_.terms.traces(start.asDiagonal(), team);
  const double scale = starting_scale(problem_, values);
  start *= scale;
  values *= scale;
  const double mu = starting_mu(problem_, start, values, team) * std::pow(1e4, attempts_++);
  InteriorBounds bounds(problem_, values, mu);
  // The cone's slack has to absorb the negative part of Z.
  const Vector root = start.cwiseSqrt();
  const Matrix pull = root.asDiagonal() * problem_.terms.combine(bounds.multipliers(), team) * root.asDiagonal();
  const double cone_share = pull.allFinite() ? std::max(1.0, -0.1 * eigenvalues(pull)[0] / mu) : 1;
  now_.emplace(Attempt{InteriorCone(problem_, start, cone_share * mu), std::move(bounds), mu, cone_share});
  now_->first_complementarity = complementarity();
}

Verdict Newton::advance(Team& team, Monitor& monitor) {
  if (!now_) start(team);
  const Terms terms = problem_.terms.transformed(now_->cone.choose_frame(team).transpose(), 0, team);
  const Vector multipliers = now_->bounds.multipliers();
  Equations equations{terms.traces(now_->cone.primal(team), team), terms.combine(multipliers, team), nullptr};
  estimate_progress(equations.values);
  const auto proof_along = [&](const Vector& direction) {
    return progress_.violation > 0 ? find_proof(problem_, direction, equations.values, team) : std::nullopt;
  };
  if (auto proof = proof_along(multipliers)) return {Status::infeasible, std::move(*proof)};

  equations.system =
      planner_.prepare({terms, now_->cone.weights(), now_->cone.mixing(), now_->bounds.softness(), team, monitor});
  if (!equations.system) return abandon_attempt(team);
  const Step predicted = step_towards(0, nullptr, equations, team);
  const double centring = std::max(square(1 - std::min(1.0, predicted.reach)), 0.05);
  const Step step = step_towards(centring, &predicted, equations, team);
  if (monitor.interrupted()) return {};
  equations.system.reset();
  planner_.record(predicted.solution.steps + step.solution.steps);
  if (auto proof = proof_along(step.solution.multipliers)) return {Status::infeasible, std::move(*proof)};

  const double earlier_mu = now_->mu;
  return take(step, centring, team) ? judge(earlier_mu, team) : abandon_attempt(team);
}

// Aims at centring * mu. The residuals shrink in step with mu, so that a cautious step is a pure centring one.
Newton::Step Newton::step_towards(double centring, const Step* predicted, const Equations& equations,
                                  Team& team) const {
  // A prediction that could go only a short way overstates the second-order term.
  const double trust = predicted == nullptr ? 0 : std::sqrt(std::min(1.0, predicted->reach));
  const InteriorBounds::Aim aim{centring * now_->mu, 1 - centring, predicted == nullptr ? nullptr : &predicted->bounds,
                                trust};
  const InteriorCone::Step* cone_guess = predicted == nullptr ? nullptr : &predicted->cone;
  const Matrix cone_centring = now_->cone.centring(now_->cone_share * aim.mu, cone_guess, trust, team);
  const Matrix matrix_side =
      now_->cone.right_side(cone_centring, aim.effort, team) - aim.effort * equations.combination;
  // An error in the matrix equation must be small beside the cone's slack, and in the end beside the gap.
  const double laxity = predicted == nullptr ? 1 : 0.1;
  const double cone_target = problem_.divergence->own_barrier() + now_->cone_share * now_->mu;
  const NewtonSystem::Errors error{laxity * std::min(cone_target, 0.01 * now_->mu * (100 + now_->bounds.total_share())),
                                   laxity * now_->mu};

  NewtonSystem::Solution solution =
      equations.system->solve(matrix_side, now_->bounds.right_side(equations.values, aim), error,
                              predicted == nullptr ? nullptr : &predicted->solution);
  InteriorCone::Step cone = now_->cone.complete(solution.matrix, cone_centring, team);
  InteriorBounds::Step bounds = now_->bounds.complete(solution.multipliers, aim);
  const double reach = std::min(now_->cone.reach(cone), now_->bounds.reach(bounds));
  return {std::move(solution), std::move(cone), std::move(bounds), reach};
}

// Goes as far as keeps every product near the central path, from which the next step can be long again.
bool Newton::take(const Step& step, double centring, Team& team) {
  Attempt& now = *now_;
  const auto cone_target = [&](double mu) { return problem_.divergence->own_barrier() + now.cone_share * mu; };
  const double centrality =
      std::min(now.bounds.centrality(step.bounds, 0, now.mu), now.cone.least_product() / cone_target(now.mu));
  const double least = std::min(0.05, 0.7 * centrality);
  const double total_share = now.bounds.total_share() + now.cone_share * work(problem_.dimension());
  double length = std::min(1.0, (0.9 + 0.08 * std::min(1.0, step.reach)) * step.reach);
  while (length > 1e-6) {
    const double mu = now.bounds.total_share() > 0 ? complementarity(&step, length) / total_share
                                                   : now.mu * (1 - length * (1 - centring));
    if (now.bounds.centrality(step.bounds, length, mu) > least &&
        now.cone.take(step.cone, length, least * cone_target(mu), team)) {
      now.bounds.take(step.bounds, length);
      now.mu = mu;
      best_is_current_ = false;
      return true;
    }
    length *= 0.8;
  }
  return false;
}

double Newton::complementarity(const Step* step, double length) const {
  if (step == nullptr) return now_->cone.complementarity() + now_->bounds.complementarity();
  return now_->cone.complementarity(&step->cone, length) + now_->bounds.complementarity(&step->bounds, length);
}

void Newton::estimate_progress(const Vector& values) {
  progress_ = {problem_.offset + last_divergence_, 0, 0};
  for (Index at = 0; at < problem_.size(); ++at) {
    progress_.objective += problem_.bounds[at].cost(values[at]);
    progress_.violation = std::max(progress_.violation, problem_.bounds[at].violation(values[at]));
  }
  progress_.gap = relative_gap(complementarity(), progress_.objective);
}

Verdict Newton::judge(double earlier_mu, Team& team) {
  const double promised_gap =
      relative_gap(complementarity(), std::max(now_->first_complementarity, progress_.objective));
  const double least_error = best_->progress.error();
  if (promised_gap <= 2 * tolerance_) {
    if (certified(team)->progress.within(tolerance_)) return {Status::optimal};
    now_->first_complementarity = 0;
  }
  // Growing multipliers are progress too, towards a proof of infeasibility.
  const double largest = now_->bounds.multipliers().lpNorm<Eigen::Infinity>();
  const bool running_off = largest > 1.5 * now_->largest_multiplier;
  if (running_off) now_->largest_multiplier = largest;
  const bool closing_in = now_->mu < 0.97 * earlier_mu && promised_gap > 1e-4 * tolerance_;
  const bool idle = !running_off && !closing_in && best_->progress.error() > 0.9 * least_error;
  now_->idle_iterations = std::max(0, now_->idle_iterations + (idle ? 1 : -1));
  return now_->idle_iterations < 12 && ++now_->iterations < 150 ? Verdict{} : abandon_attempt(team);
}

// A second attempt starts with a far larger barrier.
Verdict Newton::abandon_attempt(Team& team) {
  if (certified(team)->progress.within(tolerance_)) return {Status::optimal};
  now_.reset();
  return {attempts_ < 2 ? Status::unsolved : Status::stalled};
}

std::shared_ptr<const Iterate> Newton::certified(Team& team) {
  if (std::exchange(best_is_current_, true) || !now_) return best_;
  Estimate estimate = problem_.divergence->estimate(problem_.prior, now_->cone.root());
  last_divergence_ = estimate.divergence;
  std::optional<Iterate> from_dual = certify(problem_, now_->bounds.multipliers(), team);
  Iterate current = certify(problem_, std::move(estimate), from_dual ? *from_dual : *best_, team);
  if (from_dual && from_dual->progress.error() < current.progress.error()) current = std::move(*from_dual);
  progress_ = current.progress;
  if (current.progress.error() <= best_->progress.error()) best_ = std::make_shared<const Iterate>(std::move(current));
  return best_;
}

double newton_cost(const Problem& problem) {
  const bool any_hard = std::any_of(problem.bounds.begin(), problem.bounds.end(),
                                    [](const Bound& bound) { return bound.hard() && bound.value != 0; });
  const double iterations = any_hard ? 4 + 1.8 * std::log(work(problem.size())) : 11;
  return iterations * SystemPlanner(problem).iteration_cost();
}

}  // namespace bregkern

#include "solver/solver.hpp"

#include <cmath>
#include <utility>

#include "linalg/error.hpp"
#include "solver/newton.hpp"
#include "solver/projections.hpp"
#include "solver/working_set.hpp"

namespace bregkern {
namespace {

// From the caller's multipliers, of which there may be fewer than constraints.
std::shared_ptr<const Iterate> starting_point(const Reduction& reduction, const ConstVectorRef& given, Team& team) {
  const Problem& problem = reduction.problem();
  Vector multipliers = Vector::Zero(problem.size());
  for (Index at = 0; at < given.size(); ++at) {
    const double scaled = given[at] / reduction.multiplier_unit(at);
    if (problem.terms.count(at) > 0 && std::isfinite(scaled)) multipliers[at] = problem.bounds[at].admissible(scaled);
  }
  return warm_start(problem, multipliers, team);
}

std::unique_ptr<Method> make_method(const Problem& problem, std::shared_ptr<const Iterate> start,
                                    const Options& options) {
  if (options.method == MethodName::automatic) return std::make_unique<WorkingSet>(problem, std::move(start), options);
  if (options.method == MethodName::newton) return std::make_unique<Newton>(problem, std::move(start), options);
  return std::make_unique<Projections>(problem, std::move(start), options);
}

Verdict iterate(Method& method, bool single_step, Team& team, Monitor& monitor) {
  while (true) {
    if (const auto reason = monitor.reason_to_stop()) return {*reason};
    Verdict verdict = method.advance(team, monitor);
    monitor.count_iteration(method.progress());
    if (verdict.status != Status::unsolved || single_step) return verdict;
  }
}

}  // namespace

Solver::Solver(Factor::Pointer factor, ConstraintSet constraints, Options options)
    : factor_(std::move(factor)), options_(std::move(options)) {
  restart(std::move(constraints), *options_.divergence, Vector());
}

void Solver::restart(ConstraintSet constraints, const Divergence& divergence, const ConstVectorRef& multipliers) {
  constraints.require_rows(factor_->rows());
  Team team = options_.team();
  auto reduction = std::make_unique<const Reduction>(*factor_, constraints, divergence, team);
  adopt(starting_point(*reduction, multipliers, team), Status::unsolved);
  reduction_ = std::move(reduction);
  constraints_ = std::move(constraints);
}

void Solver::adopt(std::shared_ptr<const Iterate> iterate, Status status) {
  iterate_ = std::move(iterate);
  status_ = status;
  method_.reset();
  map_.reset();
  loaded_.reset();
}

void Solver::set_options(Options options) {
  if (options.divergence != options_.divergence) restart(constraints_, *options.divergence, Vector());
  if (options.method != options_.method || options.tolerance != options_.tolerance || options.seed != options_.seed) {
    method_.reset();
    status_ = Status::unsolved;
  }
  options_ = std::move(options);
}

void Solver::add_constraints(const ConstraintSet& more) {
  ConstraintSet all = constraints_;
  all.append(more);
  restart(std::move(all), *options_.divergence, multipliers());
}

void Solver::set_multipliers(const ConstVectorRef& multipliers) {
  constraints_.for_each([&](Index number, const Constraint& constraint, const Batch&) {
    const double multiplier = multipliers[number];
    require(!std::isnan(multiplier) && !(static_cast<double>(constraint.relation) * multiplier < 0), "multipliers[",
            Position{number}, "] is ", multiplier,
            ", but it must be a number: >= 0 for a relation <=, and <= 0 for >=");
  });
  Team team = options_.team();
  adopt(starting_point(*reduction_, multipliers, team), Status::unsolved);
}

Status Solver::run(bool single_step) {
  if (status_ == Status::infeasible || status_ == Status::optimal) return status_;
  Team team = options_.team();
  if (const auto& obstacle = reduction_->obstacle()) {
    if (obstacle->status != Status::infeasible) return status_ = obstacle->status;
    proof_ =
        reduction_->lift_proof(obstacle->direction * Vector::Unit(constraints_.size(), obstacle->constraint), team);
    return status_ = proof_ ? Status::infeasible : Status::stalled;
  }
  if (iterate_->progress.within(options_.tolerance)) {
    adopt(iterate_, Status::optimal);
    return status_;
  }

  const RaisedFlag running(running_);
  Monitor monitor(options_, iterations_, iterate_->progress, reduction_->objective_unit(), &cancel_);
  std::unique_ptr<Method> method =
      method_ ? std::move(method_) : make_method(reduction_->problem(), iterate_, options_);
  auto [status, direction] = iterate(*method, single_step, team, monitor);
  std::optional<Proof> proof;
  if (status == Status::infeasible) proof = reduction_->lift_proof(std::move(direction), team);
  if (status == Status::infeasible && !proof) status = Status::stalled;
  const std::shared_ptr<const Iterate> reached = method->certified(team);
  if (!proof && reached->progress.within(options_.tolerance)) status = Status::optimal;

  adopt(reached, status);
  proof_ = std::move(proof);
  iterations_ = monitor.iterations();
  searches_.add(monitor.searches);
  if (status != Status::optimal && status != Status::infeasible && status != Status::stalled)
    method_ = std::move(method);
  return status;
}

Progress Solver::progress() const {
  if (loaded_) return loaded_->progress;
  Progress progress = iterate_->progress;
  progress.objective *= reduction_->objective_unit();
  return progress;
}

std::shared_ptr<const LearnedMap> Solver::map() const {
  const std::lock_guard lock(map_mutex_);
  if (!map_) {
    Team team = options_.team();
    map_ = reduction_->lift(iterate_->estimate.root, team);
  }
  return map_;
}

Vector Solver::certificate() const {
  require(status_ == Status::infeasible, "the solver has no certificate, since its status is not infeasible");
  return proof_->multipliers;
}

std::vector<Index> Solver::conflicts() const {
  if (status_ == Status::infeasible) return proof_->conflicts;
  if (status_ == Status::needs_lower_rank) return {reduction_->obstacle()->constraint};
  return {};
}

std::string Solver::summary() const {
  if (status_ == Status::infeasible) {
    constexpr std::size_t most_named = 5;
    const std::vector<Index>& blamed = proof_->conflicts;
    std::string names = constraints_.describe(blamed[0]);
    for (std::size_t at = 1; at < std::min(most_named, blamed.size()); ++at)
      names += ", " + constraints_.describe(blamed[at]);
    if (blamed.size() > most_named) names += text(" and ", blamed.size() - most_named, " more");
    return text("no kernel in the range of K0 meets ", blamed.size() > 1 ? "all of " : "", names);
  }
  if (status_ == Status::needs_lower_rank) {
    return text(constraints_.describe(conflicts()[0]), " takes a rank away, which LogDet cannot do: give it a weight");
  }
  const Progress now = progress();
  return text(
      status_ == Status::optimal ? "proved optimal" : "not proved optimal", " after ", iterations_,
      " iterations: objective ", now.objective, ", gap ", now.gap, ", violation ", now.violation,
      set_aside() == 0 ? "" : text("; soft constraints set aside because no kernel can meet them: ", set_aside()));
}

}  // namespace bregkern

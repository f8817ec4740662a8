#include "solver/solver.hpp"

#include <cmath>
#include <utility>

#include "linalg/error.hpp"
#include "solver/projections.hpp"

namespace bregkern {
namespace {

class RaisedFlag {
 public:
  explicit RaisedFlag(bool& flag) : flag_(flag) { flag_ = true; }
  ~RaisedFlag() { flag_ = false; }

 private:
  bool& flag_;
};

// Starts from the caller's multipliers, scaled down as far as it takes to do no worse than starting from 0.
std::shared_ptr<const Iterate> starting_point(const Reduction& reduction, const ConstVectorRef& given, Team& team) {
  const Problem& problem = reduction.problem();
  Vector multipliers = Vector::Zero(problem.size());
  for (Index at = 0; at < given.size(); ++at) {
    const double scaled = given[at] / reduction.multiplier_unit(at);
    if (reduction.multiplier_unit(at) > 0 && std::isfinite(scaled)) multipliers[at] = scaled;
  }
  for (const double share : {1.0, 0.9, 0.5, 0.1, 0.01, 0.0}) {
    std::optional<Iterate> start = certify(problem, share * multipliers, team);
    if (start && (start->dual >= 0 || share == 0)) return std::make_shared<const Iterate>(std::move(*start));
  }
  throw InvalidArgument("the bounds are so far out of scale with the factor that their ratio overflows");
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
  if (const auto& obstacle = reduction_->obstacle()) return status_ = obstacle->status;
  if (iterate_->progress.within(options_.tolerance)) return status_ = Status::optimal;
  const RaisedFlag running(running_);
  Team team = options_.team();
  Monitor monitor(options_, iterations_, iterate_->progress, reduction_->objective_unit(), cancel_);
  std::unique_ptr<Method> method = std::move(method_);
  if (!method) method = std::make_unique<Projections>(reduction_->problem(), iterate_, options_);

  Status status = monitor.reason_to_stop().value_or(Status::unsolved);
  while (status == Status::unsolved) {
    status = method->advance(team, monitor);
    monitor.count_iteration(method->progress());
    if (status != Status::unsolved || single_step) break;
    status = monitor.reason_to_stop().value_or(Status::unsolved);
  }

  const std::shared_ptr<const Iterate> reached = method->certified(team);
  adopt(reached, reached->progress.within(options_.tolerance) ? Status::optimal : status);
  iterations_ = monitor.iterations();
  searches_.add(monitor.searches);
  if (status_ != Status::optimal && status_ != Status::stalled) method_ = std::move(method);
  return status_;
}

Progress Solver::progress() const {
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
  const auto& obstacle = reduction_->obstacle();
  if (status_ != Status::infeasible || !obstacle) {
    throw InvalidArgument("the solver has no certificate, since its status is not infeasible");
  }
  return obstacle->direction * Vector::Unit(constraints_.size(), obstacle->constraint);
}

std::vector<Index> Solver::conflicts() const {
  const auto& obstacle = reduction_->obstacle();
  if (obstacle && status_ == obstacle->status) return {obstacle->constraint};
  return {};
}

std::string Solver::summary() const {
  if (status_ == Status::infeasible)
    return text("no kernel in the range of K0 meets ", constraints_.describe(conflicts()[0]));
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

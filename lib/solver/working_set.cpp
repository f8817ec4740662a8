#include "solver/working_set.hpp"

#include <algorithm>
#include <utility>

#include "linalg/random.hpp"
#include "solver/automatic.hpp"
#include "solver/hessian.hpp"

namespace bregkern {
namespace {

constexpr double fall_between_checks = 0.2;
constexpr int most_rounds = 40;

// How far a value is past its bound, or minus how far it is within it.
double excess(const Bound& bound, double value) {
  return bound.relation == Relation::equal ? std::abs(value - bound.value) : bound.sign() * (value - bound.value);
}

// How many hard constraints one round takes in: about as many as there are unknowns.
Index hard_intake(const Problem& problem) { return 30 + triangle_size(problem.dimension()) * 9 / 8; }

Problem part_of(const Problem& problem, const std::vector<Index>& members) {
  Problem part{problem.divergence, problem.prior, problem.terms.selection(members), {}, problem.offset};
  part.bounds.reserve(members.size());
  for (const Index member : members) part.bounds.push_back(problem.bounds[member]);
  return part;
}

}  // namespace

WorkingSet::WorkingSet(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem), options_(options), checked_(std::move(start)) {}

Verdict WorkingSet::advance(Team& team, Monitor& monitor) {
  if (!method_ && sample_promises_a_small_part(team))
    start_round(problem_.terms.values(checked_->estimate.root, team), team);
  if (!method_) solve_whole();
  Verdict verdict = method_->advance(team, monitor);
  if (!part_) return verdict;
  checked_is_current_ = false;
  if (verdict.status == Status::infeasible) return {Status::infeasible, with_zeros_for_the_rest(verdict.proof)};
  const bool unfinished = verdict.status == Status::unsolved;
  if (unfinished && method_->progress().error() > next_check_) return {};

  const Vector values = check_the_rest(team);
  if (checked_->progress.within(options_.tolerance)) return {Status::optimal};
  const double own_error = method_->certified(team)->progress.error();
  if (unfinished && checked_->progress.error() < 3 * own_error) {  // Too soon to tell which of the rest matter.
    next_check_ = fall_between_checks * std::min(next_check_, own_error);
  } else if (verdict.status == Status::stalled) {
    solve_whole();
  } else {
    start_round(values, team);
  }
  return {};
}

Progress WorkingSet::progress() const {
  return method_ && !(part_ && checked_is_current_) ? method_->progress() : checked_->progress;
}

std::shared_ptr<const Iterate> WorkingSet::certified(Team& team) {
  if (method_ && !part_) return method_->certified(team);
  if (!checked_is_current_) check_the_rest(team);
  return checked_;
}

bool WorkingSet::sample_promises_a_small_part(Team& team) const {
  constexpr Index sample_size = 64;
  if (problem_.size() < 8 * sample_size) return false;
  const std::vector<Index> sample = Random(0).distinct(sample_size, problem_.size());
  const Vector values = problem_.terms.selection(sample).values(checked_->estimate.root, team);
  double soft = 0;
  double hard = 0;
  for (Index at = 0; at < sample_size; ++at) {
    const Bound& bound = problem_.bounds[sample[at]];
    if (checked_->multipliers[sample[at]] == 0 && bound.met_by(values[at])) continue;
    (bound.hard() ? hard : soft) += work(problem_.size()) / sample_size;
  }
  return soft + std::min(hard, work(hard_intake(problem_))) < work(problem_.size()) / 6;
}

void WorkingSet::start_round(const Vector& values, Team& team) {
  choose_members(values);
  const auto size = static_cast<Index>(members_.size());
  if (++rounds_ > most_rounds || size > problem_.size() / 2) return solve_whole();
  method_.reset();
  part_ = std::make_unique<Problem>(part_of(problem_, members_));
  method_ = std::make_unique<Automatic>(*part_, warm_start(*part_, checked_->multipliers(members_), team), options_);
  // Hard constraints take several rounds. The early ones are cut short, unless solving costs less than checking.
  const bool cut_short = checked_->progress.violation > 0 && 30 * size > problem_.size();
  next_check_ = cut_short ? fall_between_checks * std::min(1.0, checked_->progress.error()) : 0;
}

void WorkingSet::choose_members(const Vector& values) {
  // Newton's method leaves no multiplier at exactly 0, but those of slack constraints are small.
  const Vector& multipliers = checked_->multipliers;
  const double typical = multipliers.lpNorm<1>() / work(std::max<Index>(1, (multipliers.array() != 0).count()));
  std::vector<std::pair<double, Index>> others;  // With minus their excess.
  others.reserve(problem_.size());
  Index soft_members = 0;
  Index broken_others = 0;
  members_.clear();
  for (Index at = 0; at < problem_.size(); ++at) {
    const Bound& bound = problem_.bounds[at];
    const double past = excess(bound, values[at]);
    if (std::abs(multipliers[at]) > typical * std::max(0.0, -past) || (past > 0 && !bound.hard())) {
      members_.push_back(at);
      soft_members += bound.hard() ? 0 : 1;
    } else if (problem_.terms.count(at) > 0) {
      others.emplace_back(-past, at);
      broken_others += past > 0 ? 1 : 0;
    }
  }
  // The most broken come in, and with them those nearest to breaking, which would be next.
  const Index spare = 30 + (broken_others + static_cast<Index>(members_.size())) / 2;
  const Index wanted = std::min(
      {broken_others + spare, std::max(hard_intake(problem_), soft_members / 2), static_cast<Index>(others.size())});
  std::nth_element(others.begin(), others.begin() + wanted, others.end());
  for (Index at = 0; at < wanted; ++at) members_.push_back(others[at].second);
  std::sort(members_.begin(), members_.end());
}

// Returns the values of all the constraints.
Vector WorkingSet::check_the_rest(Team& team) {
  Iterate whole = *method_->certified(team);
  whole.multipliers = with_zeros_for_the_rest(whole.multipliers);
  Vector values;
  whole.progress = certify(problem_, whole.estimate, whole, team, &values).progress;
  checked_ = std::make_shared<const Iterate>(std::move(whole));
  checked_is_current_ = true;
  return values;
}

void WorkingSet::solve_whole() {
  method_ = std::make_unique<Automatic>(problem_, std::move(checked_), options_);
  part_.reset();
}

Vector WorkingSet::with_zeros_for_the_rest(const Vector& of_members) const {
  Vector all = Vector::Zero(problem_.size());
  all(members_) = of_members;
  return all;
}

}  // namespace bregkern

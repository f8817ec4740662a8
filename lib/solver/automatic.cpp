#include "solver/automatic.hpp"

#include <cmath>
#include <utility>

#include "solver/dual_ascent.hpp"
#include "solver/newton.hpp"
#include "solver/projections.hpp"

namespace bregkern {
namespace {

// What a problem's sizes and weights say of the first-order methods. The figures are fitted to the benchmarks.
class Outlook {
 public:
  explicit Outlook(const Problem& problem)
      : generator_(problem.divergence->generator()),
        dimension_(work(problem.dimension())),
        crowding_(work(problem.size()) / square(dimension_)) {
    double hard = 0;
    double softness = 0;
    for (const Bound& bound : problem.bounds) {
      hard += bound.hard() ? 1 : 0;
      softness += bound.compliance / (1 + bound.compliance);
    }
    mostly_hard_ = hard > work(problem.size()) / 2;
    stiffness_ = work(problem.size()) / softness;
  }

  // Soft LogDet projections run in single precision, and Frobenius ones that stay in the cone need no eigenvalues.
  bool favours_projections() const {
    if (generator_ == Generator::burg) return !mostly_hard_;
    return generator_ == Generator::square && mostly_hard_ && crowding_ < 0.1;
  }

  // For each factor of e by which the error falls. Only a trial can tell when the constraints are few.
  double iterations_per_fall() const {
    if (crowding_ < 0.4) return 0;
    if (mostly_hard_) return 14 * std::sqrt(crowding_);
    return favours_projections() ? stiffness_ / 2 : std::sqrt(stiffness_ * crowding_ * dimension_) / 3;
  }

 private:
  Generator generator_;
  double dimension_;
  double crowding_;   // c / r^2
  double stiffness_;  // A typical 1 + weight
  bool mostly_hard_;
};

}  // namespace

Automatic::Automatic(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options)
    : problem_(problem), options_(options) {
  const Outlook outlook(problem);
  patience_ = newton_cost(problem) / (outlook.favours_projections() ? sweep_cost(problem) : ascent_cost(problem));
  if (-std::log(options.tolerance) * outlook.iterations_per_fall() > patience_) {
    enter(Stage::newton, std::move(start));
  } else {
    enter(outlook.favours_projections() ? Stage::trying_projections : Stage::trying_ascent, std::move(start));
  }
}

void Automatic::enter(Stage stage, std::shared_ptr<const Iterate> start) {
  stage_ = stage;
  errors_.clear();
  if (stage == Stage::newton) {
    method_ = std::make_unique<Newton>(problem_, std::move(start), options_);
  } else if (stage == Stage::trying_ascent) {
    method_ = std::make_unique<DualAscent>(problem_, std::move(start), options_);
  } else {
    method_ = std::make_unique<Projections>(problem_, std::move(start), options_);
  }
}

Verdict Automatic::advance(Team& team, Monitor& monitor) {
  Verdict verdict = method_->advance(team, monitor);
  const bool stalled = verdict.status == Status::stalled;
  if (verdict.status != Status::unsolved && !stalled) return verdict;
  if (!stalled && (stage_ == Stage::newton || !disappoints())) return {};
  if (stage_ == Stage::last_resort) return {Status::stalled};
  if (stage_ == Stage::newton) {
    fallback_ = method_->certified(team);
    patience_ = 1000 + 10 * newton_cost(problem_) / sweep_cost(problem_);
    enter(Stage::last_resort, fallback_);
  } else {
    enter(Stage::newton, method_->certified(team));
  }
  return {};
}

// Extrapolates the error's fall over the later half of the iterations so far. Sweeps slow down, and ascent speeds up.
bool Automatic::disappoints() {
  const double error = std::min(method_->progress().error(), errors_.empty() ? infinity : errors_.back());
  errors_.push_back(error);
  const double iterations = work(errors_.size());
  if (iterations < std::max(4.0, patience_ / 6)) return false;
  const double rate = std::log(errors_[errors_.size() / 2 - 1] / error) / std::ceil(iterations / 2);
  const double hope = stage_ == Stage::trying_ascent ? 1.2 : 0.8;
  return iterations > 2 * patience_ || !(std::log(error / options_.tolerance) <= hope * rate * patience_);
}

std::shared_ptr<const Iterate> Automatic::certified(Team& team) {
  std::shared_ptr<const Iterate> current = method_->certified(team);
  return fallback_ && fallback_->progress.error() < current->progress.error() ? fallback_ : current;
}

}  // namespace bregkern

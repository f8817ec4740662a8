// The Frobenius problem over all correlation matrices.
//
// With S the roots of the variables' weights, the solver's unknown is S (X - floor I) S. Its cone takes a weight rho
// that is the same for all entries, and each entry keeps the rest of its own. An entry with too little weight borrows
// some, as a pull towards its last value: a proximal method, which ends after one round if no entry has to.

#include "solver/semismooth.hpp"
#include "tasks/correlation_certificate.hpp"

namespace bregkern {
namespace {

class ConvexCorrelation {
 public:
  ConvexCorrelation(const CorrelationProblem& problem, const Options& options)
      : problem_(problem),
        options_(options),
        size_(problem.size()),
        team_(options.team()),
        monitor_(options),
        roots_(relative_weights(problem).cwiseSqrt()),
        plain_(problem.entry_weights.size() == 0 && !problem.has_bounds() && !problem.matrix.hasNaN()),
        // Room for rounding, and for putting entries exactly on their bounds at the end.
        room_(problem.has_bounds() ? 1e-9 : 8 * epsilon * work(size_)),
        floor_(problem.min_eigenvalue > 0 ? std::min(problem.min_eigenvalue + room_, (1 + problem.min_eigenvalue) / 2)
                                          : 0) {}

  CorrelationResult solve() {
    if (!plain_) survey_weights();
    if (problem_.has_bounds()) result_.conflict = impossible_entry(problem_);
    if (!result_.conflict.empty()) return finish(Status::infeasible, Matrix::Identity(size_, size_));
    if (is_valid_as_given()) return finish(Status::optimal, problem_.matrix);
    std::optional<SemismoothNewton> newton;
    start_round(newton, Matrix(), Matrix());
    for (double round_target = 0.1 * newton->residual();;) {
      std::optional<Status> status = monitor_.reason_to_stop();
      const bool exact = newton->in_double_precision() && newton->residual() <= 1e-12 * round_target;
      if (!status && !exact && !newton->advance()) ++failures_;
      if (failures_ > (borrows() ? 3 : 0)) status = Status::stalled;
      if (!newton->in_double_precision() && !status) {
        monitor_.count_iteration({0, 1, newton->residual() / std::sqrt(size_)});
        continue;
      }
      const Matrix root = newton->root();
      const Matrix scaled = outer_product(root, team_);
      Matrix cone_multiplier = rho_ * (scaled - newton->argument());
      Matrix candidate = valid_matrix_near(scaled);
      const Progress progress = certify(candidate, cone_multiplier);
      if (!status) monitor_.count_iteration(progress);
      if (!result_.conflict.empty()) return finish(Status::infeasible, std::move(candidate));
      if (newton->in_double_precision() && progress.gap <= options_.tolerance && progress.violation == 0)
        status = Status::optimal;
      if (!status && exact && !borrows()) status = Status::stalled;
      if (status) return finish(*status, std::move(candidate));
      if (borrows() && (newton->residual() <= round_target || failures_ > 0)) {
        rho_ = std::max({rho_ / 4, lightest_ / 2, 1e-4 * typical_});
        start_round(newton, scaled, cone_multiplier);
        round_target = std::max(0.1 * std::min(newton->residual(), 10 * round_target), 0.1 * room_);
      }
    }
  }

 private:
  bool borrows() const { return lightest_ < 2 * rho_; }

  void survey_weights() {
    double sum = 0;
    double count = 0;
    lightest_ = infinity;
    for (Index column = 0; column < size_; ++column) {
      for (Index row = 0; row < column; ++row) {
        const EntryRule rule(problem_, row, column);
        if (rule.lower == rule.upper) continue;
        lightest_ = std::min(lightest_, rule.weight);
        sum += rule.weight > 0 ? std::log(rule.weight) : 0;
        count += rule.weight > 0 ? 1 : 0;
      }
    }
    typical_ = count > 0 ? std::exp(sum / count) : 1;
    lightest_ = std::min(lightest_, typical_);
    rho_ = (lightest_ > typical_ / 30 ? lightest_ : typical_ / 4) / 2;
  }

  bool is_valid_as_given() const {
    if (!(problem_.matrix.diagonal().array() == 1).all()) return false;
    return (plain_ || (!problem_.matrix.hasNaN() && within_bounds(problem_, problem_.matrix) == problem_.matrix)) &&
           clears_floor(problem_.matrix, problem_.min_eigenvalue);
  }

  void start_round(std::optional<SemismoothNewton>& newton, const Matrix& last, const Matrix& cone_multiplier) {
    const Vector diagonal = (1 - floor_) * roots_.cwiseAbs2();
    if (plain_) {
      Matrix prior = roots_.asDiagonal() * problem_.matrix * roots_.asDiagonal();
      prior.diagonal() = diagonal;
      const bool may_round = size_ >= 64 && prior.lpNorm<Eigen::Infinity>() < 100 * diagonal.minCoeff();
      newton.emplace(EntryProblem{std::move(prior), diagonal, Vector::Ones(size_), diagonal, diagonal},
                     Vector::Zero(size_), may_round, team_, monitor_);
      return;
    }
    EntryProblem round{
        Matrix(size_, size_), {}, Entries(size_ * size_), Entries(size_ * size_), Entries(size_ * size_)};
    for (Index at = 0; at < size_ * size_; ++at) {
      const Index row = at % size_;
      const Index column = at / size_;
      const EntryRule rule(problem_, row, column);
      const double scale = roots_[row] * roots_[column];
      round.lower[at] = row == column ? diagonal[row] : scale * rule.lower;
      round.upper[at] = row == column ? diagonal[row] : scale * rule.upper;
      const double weight = std::max(rule.weight, 2 * rho_);
      const double pull = last.size() == 0 ? 0 : (1 - rule.weight / weight) * (last(at) - scale * rule.given);
      round.prior(at) = round.lower[at] == round.upper[at] ? round.lower[at] : scale * rule.given + pull;
      round.compliance[at] = rho_ / (weight - rho_);
    }
    round.centre = round.prior.reshaped();
    Entries multipliers = last.size() == 0 ? Entries::Zero(size_ * size_)
                                           : Entries((round.prior - last + cone_multiplier / rho_).reshaped());
    newton.emplace(std::move(round), std::move(multipliers), false, team_, monitor_);
  }

  // Scaling to a unit diagonal always gives a correlation matrix. Once the solver is within the room, moving the
  // entries onto their bounds does too.
  Matrix valid_matrix_near(const Matrix& scaled) const {
    const Vector scales = (scaled.diagonal().array() > 0).select(((1 - floor_) / scaled.diagonal().array()).sqrt(), 0);
    Matrix matrix(size_, size_);
    for (Index column = 0; column < size_; ++column) {
      matrix.col(column) = (scales[column] * scales).cwiseProduct(scaled.col(column)).cwiseMin(1).cwiseMax(-1);
    }
    matrix.diagonal().setOnes();
    if (!problem_.has_bounds()) return matrix;
    Matrix bounded = within_bounds(problem_, matrix);
    return (bounded - matrix).norm() <= room_ ? bounded : matrix;
  }

  Progress certify(const Matrix& candidate, const Matrix& cone_multiplier) {
    const CorrelationBounds sums = bound_correlation(problem_, floor_, candidate, cone_multiplier);
    if (!plain_ && sums.separation > 1e-10 * cone_multiplier.lpNorm<1>() + 1e-13 * work(size_, size_, rho_)) {
      result_.conflict = conflicting_entries(problem_, cone_multiplier);
    }
    // Relative to the objective, or to the distance if that is less, so that the distance is right to the tolerance.
    // The last two floors are where rounding takes over.
    const double objective = sums.objective / typical_;
    const double unit = std::max(
        {std::min(objective, std::sqrt(2 * objective)), 1e-5 * objective, 1e-8 * work(size_, 10 + candidate.norm())});
    result_.gap = std::abs(sums.gap) / typical_ / unit;
    return {sums.objective, result_.gap, sums.violation};
  }

  CorrelationResult finish(Status status, Matrix matrix) {
    result_.matrix = std::move(matrix);
    result_.status = status;
    result_.iterations = monitor_.iterations();
    return std::move(result_);
  }

  const CorrelationProblem& problem_;
  const Options& options_;
  Index size_;
  Team team_;
  Monitor monitor_;
  Vector roots_;
  bool plain_;  // Only the diagonal is constrained, and all entries weigh the same.
  double room_;
  double floor_;
  double rho_ = 1;
  double lightest_ = 2;
  double typical_ = 1;
  int failures_ = 0;
  CorrelationResult result_;
};

}  // namespace

CorrelationResult convex_correlation(const CorrelationProblem& problem, const Options& options) {
  return ConvexCorrelation(problem, options).solve();
}

}  // namespace bregkern

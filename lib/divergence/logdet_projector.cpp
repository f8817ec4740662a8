// LogDet projections, O(r^2) each: moving the multiplier of u u' by d changes M by -d / (1 + d u' M u) (M u)(M u)'.
//
// A restart from X = R' R replaces each vector v by u = R v and sets M = I. M then stays well conditioned, so that
// single precision is often enough. Only the multipliers leave this file: the answer is rebuilt from them.

#include "divergence/logdet_projector.hpp"

#include <optional>
#include <type_traits>

#include "divergence/projection_step.hpp"
#include "linalg/products.hpp"
#include "linalg/tracked_metric.hpp"

namespace bregkern {
namespace {

// The nonzero eigenvalues of M A, for A = U diag(signs) U' and gram = U' M U.
Vector spectrum(const Matrix& gram, const Vector& signs) {
  const Eigensystem system = eigensystem(gram);
  const Matrix root = system.vectors * system.values.cwiseMax(0).cwiseSqrt().asDiagonal();
  return eigenvalues(root.transpose() * signs.asDiagonal() * root);
}

// The same for two terms, from the trace and the determinant.
Eigen::Vector2d pair_spectrum(const Matrix& gram, double product_of_signs, double trace) {
  const double determinant = product_of_signs * std::max(0.0, gram(0, 0) * gram(1, 1) - gram(0, 1) * gram(1, 0));
  const double larger = (trace + std::copysign(std::sqrt(std::max(0.0, square(trace) - 4 * determinant)), trace)) / 2;
  return {larger, larger == 0 ? 0 : determinant / larger};
}

template <class Real>
class LogDetProjector final : public Projector {
 public:
  LogDetProjector(const Problem& problem, double accuracy)
      : problem_(problem),
        terms_(problem.terms),
        tolerance_(search_tolerance(accuracy)),
        stride_(padded_dimension<Real>(problem.dimension())),
        vectors_(stride_ * terms_.size()),
        lengths_(terms_.size()) {
    for (Index at = 0; at < problem.size(); ++at) all_rank_one_ = all_rank_one_ && terms_.count(at) <= 1;
  }

  void restart(const Estimate& estimate, Team& team) override {
    const Index dimension = problem_.dimension();
    terms_.for_each_image(estimate.root, team, [&](Index first, const Matrix& images) {
      auto stored = Columns::Map(&vectors_[first * stride_], stride_, images.cols());
      stored.bottomRows(stride_ - dimension).setZero();
      for (Index at = 0; at < images.cols(); ++at) {
        const double coefficient = terms_.coefficient(first + at);
        stored.col(at).head(dimension) = (std::sqrt(std::abs(coefficient)) * images.col(at)).template cast<Real>();
        lengths_[first + at] = static_cast<Real>(coefficient * images.col(at).squaredNorm());
      }
    });
    if (all_rank_one_ && SmallMetric<Real>::suits(dimension)) {
      small_.emplace(dimension);
    } else {
      blocked_.emplace(dimension, team.parts_for(work(terms_.size(), dimension, dimension)));
    }
  }

  void project(const std::int32_t* order, Index count, Vector& multipliers, Residuals& residuals, Team& team) override {
    Pass pass{order, count, multipliers, residuals};
    if (small_) {
      project_singly(*small_, pass);
    } else {
      project_in_blocks(*blocked_, pass, team);
    }
    residuals = pass.residuals;
  }

 private:
  using Columns = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;

  struct Pass {
    const std::int32_t* order;
    Index count;
    Vector& multipliers;
    Residuals residuals;
  };

  // How far u' M u may drift from u' u, either way, before rounding in M would show.
  static constexpr double drift = std::is_same_v<Real, float> ? 1e4 : 1e9;

  const Real* vector(Index term) const { return &vectors_[term * stride_]; }

  void fetch_scalars(Index constraint, const Pass& pass) const {
    prefetch(&problem_.bounds[constraint]);
    prefetch(&problem_.bounds[constraint].penalty);
    prefetch(&pass.multipliers[constraint]);
    prefetch(&lengths_[terms_.first(constraint)]);
  }

  void project_singly(SmallMetric<Real>& metric, Pass& pass) {
    constexpr Index lead = 12;
    for (Index at = 0; at < pass.count; ++at) {
      if (at + 2 * lead < pass.count) terms_.fetch_position(pass.order[at + 2 * lead]);
      if (at + lead < pass.count) {
        fetch_scalars(pass.order[at + lead], pass);
        prefetch(vector(terms_.first(pass.order[at + lead])), stride_ * sizeof(Real));
      }
      const Index constraint = pass.order[at];
      metric.update(project_rank_one(constraint, metric.probe(vector(terms_.first(constraint))), pass));
    }
  }

  // Enqueues as many constraints from `at` on as fit a block, and returns where that block ends.
  Index enqueue_block(BlockedMetric<Real>& metric, Index at, const Pass& pass) {
    block_.clear();
    for (Index room = metric.block_size(); at < pass.count && terms_.count(pass.order[at]) <= room; ++at) {
      if (at + metric.block_size() < pass.count) terms_.fetch_position(pass.order[at + metric.block_size()]);
      const Index constraint = pass.order[at];
      for (Index term = terms_.first(constraint); term < terms_.first(constraint + 1); ++term, --room) {
        block_.push_back(vector(term));
      }
      fetch_scalars(constraint, pass);
    }
    metric.enqueue(block_);
    return at;
  }

  void project_in_blocks(BlockedMetric<Real>& metric, Pass& pass, Team& team) {
    Index end = enqueue_block(metric, 0, pass);
    for (Index at = 0; at < pass.count;) {
      if (at == end) {  // Too many terms for a block.
        project_densely(metric, pass.order[at++], pass, team);
        end = enqueue_block(metric, at, pass);
        continue;
      }
      const Index next_end = enqueue_block(metric, end, pass);
      metric.load(team);
      for (Index slot = 0; at < end; slot += terms_.count(pass.order[at++])) {
        if (terms_.count(pass.order[at]) > 1) {
          project_low_rank(metric, slot, pass.order[at], pass);
        } else if (const Real weight = project_rank_one(pass.order[at], metric.probe(slot)[slot], pass); weight != 0) {
          metric.update(weight);
        }
      }
      end = next_end;
    }
  }

  double sign(Index term) const { return lengths_[term] < 0 ? -1 : 1; }

  bool trustworthy(Index term, double value, Pass& pass) const {
    const double length = std::abs(lengths_[term]);
    if (value * drift > length / 2 && value < 2 * drift * length) return true;
    pass.residuals.restart_wanted = true;
    return false;
  }

  // Moves the multiplier, and returns the weight of the update to M.
  Real project_rank_one(Index constraint, double value, Pass& pass) const {
    const Bound& bound = problem_.bounds[constraint];
    const Index term = terms_.first(constraint);
    if (!trustworthy(term, value, pass)) return 0;
    if (bound.penalty != Generator::burg) {
      const double step = sign(term) * search(constraint, Eigen::Vector<double, 1>(sign(term) * value), pass);
      return static_cast<Real>(-step / (1 + step * value));
    }
    // Solves 1 / value + step = 1 / target = 1 - compliance (multiplier + step), with multipliers times the value.
    double& multiplier = pass.multipliers[constraint];
    const double inverse = 1 / value;
    const double before = multiplier * value;
    double after = bound.admissible((before + value - 1) * (1 / (1 + bound.compliance)));
    const double length = lengths_[term];
    const double fall = (1 + after - before) * length * inverse;  // Of the value since the restart.
    if (!(fall <= drift && fall * drift >= 1)) {
      after = before + std::clamp(after - before, std::min(0.0, value / (length * drift) - 1),
                                  std::max(0.0, value * drift / length - 1));
      pass.residuals.restart_wanted = true;
    }
    const double shrink = after - before;  // The value becomes value / (1 + shrink).
    pass.residuals.record(bound, multiplier, value, shrink * (1 + bound.compliance), bound.compliance);
    multiplier = after * inverse;
    return static_cast<Real>(-shrink / (value * (1 + shrink)));
  }

  void project_low_rank(BlockedMetric<Real>& metric, Index slot, Index constraint, Pass& pass) {
    const Index first = terms_.first(constraint);
    const Index count = terms_.count(constraint);
    gram_.resize(count, count);
    double value = 0;
    for (Index at = 0; at < count; ++at) {
      gram_.col(at) =
          Eigen::Vector<Real, Eigen::Dynamic>::Map(metric.probe(slot + at) + slot, count).template cast<double>();
      if (!trustworthy(first + at, gram_(at, at), pass)) return;
      value += sign(first + at) * gram_(at, at);
    }
    if (pass.multipliers[constraint] == 0 && problem_.bounds[constraint].met_by(value)) return;
    const double step = count == 2
                            ? search(constraint, pair_spectrum(gram_, sign(first) * sign(first + 1), value), pass)
                            : search(constraint, spectrum(gram_, terms_.coefficients(constraint).cwiseSign()), pass);
    for (const double direction : {1, -1}) {  // Terms that shrink M go first, so that it stays definite.
      for (Index at = 0; at < count; ++at) {
        const double own_step = step * sign(first + at);
        if (direction * own_step <= 0) continue;
        metric.update(static_cast<Real>(-own_step / (1 + own_step * metric.probe(slot + at)[slot + at])));
      }
    }
  }

  // With M = L L' and L' A L = Q diag(m) Q', the new M is L Q diag(1 / (1 + step m)) Q' L'.
  void project_densely(BlockedMetric<Real>& metric, Index constraint, Pass& pass, Team& team) {
    Matrix root = metric.matrix(team);
    if (!cholesky(root)) {
      pass.residuals.restart_wanted = true;
      return;
    }
    const auto stored = Columns::Map(vector(terms_.first(constraint)), stride_, terms_.count(constraint));
    const Matrix images = root.transpose() * Matrix(stored.topRows(root.rows()).template cast<double>());
    const Vector signs = terms_.coefficients(constraint).cwiseSign();
    const Eigensystem system = eigensystem(images * signs.asDiagonal() * images.transpose());
    const double step = search(constraint, system.values, pass);
    if (step == 0) return;
    root = product(root, system.vectors, team) * (1 + step * system.values.array()).rsqrt().matrix().asDiagonal();
    metric.assign(outer_product(root, team));
  }

  // Moves the multiplier, given the eigenvalues m of M A: the value is the sum of m / (1 + step m).
  double search(Index constraint, const ConstVectorRef& eigenvalues, Pass& pass) const {
    Index evaluations = 0;
    const auto response = [&](double step) {
      ++evaluations;
      const auto moved = eigenvalues.array() / (1 + step * eigenvalues.array());
      return Response{moved.sum(), -moved.square().sum()};
    };
    const double stretch = std::sqrt(drift);  // The most that one step may scale M by, either way.
    const double highest = std::max(eigenvalues.maxCoeff(), 1e-300);
    const double lowest = std::max(-eigenvalues.minCoeff(), 1e-300);
    const double down = std::min((1 - 1 / stretch) / highest, stretch / lowest);
    const double up = std::min((1 - 1 / stretch) / lowest, stretch / highest);
    const Bound& bound = problem_.bounds[constraint];
    double& multiplier = pass.multipliers[constraint];
    const Response before = response(0);
    const double step = projection_step({bound, multiplier, down, up, tolerance_}, before, std::cref(response));
    pass.residuals.record(bound, multiplier, before, step);
    pass.residuals.restart_wanted |= step == up || step == -down;
    if (step != 0) pass.residuals.searches.add({1, evaluations});
    multiplier += step;
    return step;
  }

  const Problem& problem_;
  const Terms& terms_;
  double tolerance_;
  Index stride_;
  Buffer<Real> vectors_;  // u, scaled so that the term is plus or minus u u'
  Buffer<Real> lengths_;  // u' u, with the term's sign
  bool all_rank_one_ = true;
  Matrix gram_;
  std::vector<const Real*> block_;
  std::optional<SmallMetric<Real>> small_;
  std::optional<BlockedMetric<Real>> blocked_;
};

}  // namespace

std::unique_ptr<Projector> logdet_projector(const Problem& problem, double accuracy) {
  if (accuracy >= 1e-5) return std::make_unique<LogDetProjector<float>>(problem, accuracy);
  return std::make_unique<LogDetProjector<double>>(problem, accuracy);
}

}  // namespace bregkern

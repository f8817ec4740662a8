// LogDet projections, O(r^2) each: moving the multiplier of u u' by d changes M by -d / (1 + d u' M u) (M u)(M u)'.
//
// A restart from X = R' R replaces each vector v by u = R v and sets M = I. M then stays well conditioned, so that
// single precision is often enough. Only the multipliers leave this file: the answer is rebuilt from them.

#include "divergence/logdet_projector.hpp"

#include <optional>
#include <type_traits>

#include "divergence/projection_step.hpp"
#include "linalg/tracked_metric.hpp"

namespace bregkern {
namespace {

template <class Real>
class LogDetProjector final : public Projector {
 public:
  explicit LogDetProjector(const Problem& problem)
      : problem_(problem),
        terms_(problem.terms),
        stride_(padded_dimension<Real>(problem.dimension())),
        vectors_(stride_ * terms_.size()),
        lengths_(terms_.size()) {}

  void restart(const Estimate& estimate, Team& team) override {
    const Index dimension = problem_.dimension();
    terms_.for_each_image(estimate.root, team, [&](Index first, const Matrix& images) {
      using Columns = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
      auto stored = Columns::Map(&vectors_[first * stride_], stride_, images.cols());
      stored.bottomRows(stride_ - dimension).setZero();
      for (Index at = 0; at < images.cols(); ++at) {
        const double coefficient = terms_.coefficient(first + at);
        stored.col(at).head(dimension) = (std::sqrt(std::abs(coefficient)) * images.col(at)).template cast<Real>();
        lengths_[first + at] = static_cast<Real>(coefficient * images.col(at).squaredNorm());
      }
    });
    if (SmallMetric<Real>::suits(dimension)) {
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
    for (; at < pass.count && static_cast<Index>(block_.size()) < metric.block_size(); ++at) {
      if (at + metric.block_size() < pass.count) terms_.fetch_position(pass.order[at + metric.block_size()]);
      block_.push_back(vector(terms_.first(pass.order[at])));
      fetch_scalars(pass.order[at], pass);
    }
    metric.enqueue(block_);
    return at;
  }

  void project_in_blocks(BlockedMetric<Real>& metric, Pass& pass, Team& team) {
    Index end = enqueue_block(metric, 0, pass);
    for (Index at = 0; at < pass.count;) {
      const Index next_end = enqueue_block(metric, end, pass);
      metric.load(team);
      for (Index slot = 0; at < end; ++at, ++slot) {
        const Real weight = project_rank_one(pass.order[at], metric.probe(slot)[slot], pass);
        if (weight != 0) metric.update(weight);
      }
      end = next_end;
    }
  }

  // Moves the multiplier, and returns the weight of the update to M.
  Real project_rank_one(Index constraint, double value, Pass& pass) const {
    const Bound& bound = problem_.bounds[constraint];
    double& multiplier = pass.multipliers[constraint];
    const double length = lengths_[terms_.first(constraint)];
    if (!(value * drift > length / 2 && value < 2 * drift * length)) {
      pass.residuals.restart_wanted = true;
      return 0;
    }
    // The value becomes value / (1 + shrink), where shrink = step * value.
    const double inverse = 1 / value;
    const double before = multiplier * value;
    double after = 0;
    if (bound.penalty == Generator::burg) {  // 1 / value + step = 1 / target = 1 - compliance (multiplier + step)
      after = bound.admissible((before + value - 1) * (1 / (1 + bound.compliance)));
    } else {
      after = (multiplier + searched_step(bound, multiplier, value)) * value;
    }
    const double fall = (1 + after - before) * length * inverse;  // Of the value since the restart.
    if (!(fall <= drift && fall * drift >= 1)) {
      after = before + std::clamp(after - before, std::min(0.0, value / (length * drift) - 1),
                                  std::max(0.0, value * drift / length - 1));
      pass.residuals.restart_wanted = true;
    }
    const double shrink = after - before;
    pass.residuals.record(bound, multiplier, value, shrink * (1 + bound.compliance), bound.compliance);
    multiplier = after * inverse;
    return static_cast<Real>(-shrink / (value * (1 + shrink)));
  }

  static double searched_step(const Bound& bound, double multiplier, double value) {
    const auto response = [value](double step) {
      const double moved = value / (1 + step * value);
      return Response{moved, -square(moved)};
    };
    return projection_step({bound, multiplier, (1 - 1 / drift) / value, drift / value, 1e-14}, response(0), response);
  }

  const Problem& problem_;
  const Terms& terms_;
  Index stride_;
  Buffer<Real> vectors_;  // u, scaled so that the term is plus or minus u u'
  Buffer<Real> lengths_;  // u' u, with the term's sign
  std::vector<const Real*> block_;
  std::optional<SmallMetric<Real>> small_;
  std::optional<BlockedMetric<Real>> blocked_;
};

}  // namespace

std::unique_ptr<Projector> logdet_projector(const Problem& problem, double accuracy) {
  if (accuracy >= 1e-5) return std::make_unique<LogDetProjector<float>>(problem);
  return std::make_unique<LogDetProjector<double>>(problem);
}

}  // namespace bregkern

#include "linalg/multipole.hpp"

#include <boost/math/constants/constants.hpp>
#include <cmath>

#include "linalg/buffer.hpp"
#include "linalg/kernels.hpp"

namespace bregkern {
namespace {

// A singularity 0.8 lengths away makes the interpolation error fall as 5^-order: 1e-14 here.
constexpr double separation = 0.8;
constexpr Index order = 20;
constexpr Index leaf_size = 48;

double chebyshev_angle(Index point) { return boost::math::double_constants::pi * (work(point) + 0.5) / order; }

}  // namespace

Multipole::Multipole(const CauchyMatrix& u) : size_(u.size) {
  for (Index j = 0; j < size_; ++j) points_.push_back({u.poles[j], 0, u.numerators[j]});
  for (Index k = 0; k < size_; ++k) points_.push_back({u.origins[k], u.offsets[k], u.scales[k]});
  const Interval whole = intervals_[build_tree(0, size_)];
  written_.resize(points_.size());
  matrices_.reserve(320 * size_);
  gather_upward(whole);
  interact(whole, whole);
  spread_downward(whole);
}

Index Multipole::build_tree(Index first, Index count) {
  const Point start = points_[first];
  const double length = points_[size_ + first + count - 1].minus(start);
  Interval interval{{first, count},
                    {size_ + first, count},
                    add_chebyshev_points(start.origin, length),
                    add_chebyshev_points(start.origin, length),
                    length};
  if (count > leaf_size) {
    const Index half = round_up(count / 2, 4);  // The product kernel takes four columns at a time.
    interval.left = build_tree(first, half);
    interval.right = build_tree(first + half, count - half);
  }
  intervals_.push_back(interval);
  return static_cast<Index>(intervals_.size()) - 1;
}

Multipole::Range Multipole::add_chebyshev_points(double origin, double length) {
  const Range range{static_cast<Index>(points_.size()), order};
  for (Index at = 0; at < order; ++at) points_.push_back({origin, length * (1 - std::cos(chebyshev_angle(at))) / 2, 1});
  return range;
}

void Multipole::gather_upward(const Interval& interval) {
  const auto gather = [&](Range from) {
    add_step(from, interval.pole_stand_ins,
             lagrange_weights(interval.pole_stand_ins, interval.length, from).transpose());
  };
  if (interval.is_leaf()) return gather(interval.poles);
  for (const Index child : {interval.left, interval.right}) {
    gather_upward(intervals_[child]);
    gather(intervals_[child].pole_stand_ins);
  }
}

// Splits the longer interval until it is far from the other or is a leaf. Stand-ins are judged on each side by
// itself, which keeps the work linear when the poles are spread over many orders of magnitude.
void Multipole::interact(const Interval& source, const Interval& target) {
  const double shift = points_[target.poles.first].minus(points_[source.poles.first]);
  const double gap = std::max(shift - source.length, -shift - target.length);
  const bool source_is_far = gap >= separation * source.length;
  const bool target_is_far = gap >= separation * target.length;
  const bool split_source = !source_is_far && !source.is_leaf();
  const bool split_target = !target_is_far && !target.is_leaf();
  if (split_source && (!split_target || source.length >= target.length)) {
    for (const Index child : {source.left, source.right}) interact(intervals_[child], target);
  } else if (split_target) {
    for (const Index child : {target.left, target.right}) interact(source, intervals_[child]);
  } else {
    const Range from = source_is_far ? source.pole_stand_ins : source.poles;
    const Range to = target_is_far ? target.root_stand_ins : target.roots;
    add_step(from, to, Matrix::NullaryExpr(from.count, to.count, [&](Index j, Index k) {
               const Point& pole = points_[from.first + j];
               const Point& root = points_[to.first + k];
               return pole.scale * root.scale / pole.minus(root);
             }));
  }
}

void Multipole::spread_downward(const Interval& interval) {
  const auto spread = [&](Range to) {
    if (!written_[interval.root_stand_ins.first]) return;
    add_step(interval.root_stand_ins, to, lagrange_weights(interval.root_stand_ins, interval.length, to));
  };
  if (interval.is_leaf()) return spread(interval.roots);
  for (const Index child : {interval.left, interval.right}) {
    spread(intervals_[child].root_stand_ins);
    spread_downward(intervals_[child]);
  }
}

// Each stand-in's Lagrange polynomial at each point, by the barycentric formula, times the point's scale.
Matrix Multipole::lagrange_weights(Range stand_ins, double length, Range points) const {
  static const Eigen::Array<double, order, 1> barycentric = Eigen::Array<double, order, 1>::NullaryExpr(
      [](Index at) { return (at % 2 == 0 ? 1 : -1) * std::sin(chebyshev_angle(at)); });
  Matrix weights(order, points.count);
  for (Index at = 0; at < points.count; ++at) {
    const Point& point = points_[points.first + at];
    for (Index node = 0; node < order; ++node) {
      const double distance = point.minus(points_[stand_ins.first + node]);
      weights(node, at) = barycentric[node] / (distance == 0 ? square(epsilon) * length : distance);
    }
    weights.col(at) *= point.scale / weights.col(at).sum();
  }
  return weights;
}

void Multipole::add_step(Range from, Range to, const ConstMatrixRef& matrix) {
  steps_.push_back({from, to, matrices_.size(), written_[to.first]});
  written_[to.first] = true;
  matrices_.insert(matrices_.end(), matrix.data(), matrix.data() + matrix.size());
}

void Multipole::multiply(MatrixRef rows, const std::vector<Index>& columns, Team& team) const {
  const Kernels<double>& vector_code = kernels<double>();
  const Index height = round_up(32, vector_code.tile_rows);
  const int parts = team.parts_for(work(rows.rows(), matrices_.size()));
  team.split(parts, rows.rows(), [&](int, Index begin, Index total) {
    const auto storage = Buffer<double>::zeros(height * static_cast<Index>(points_.size()));
    auto panel = Matrix::Map(storage.data(), height, static_cast<Index>(points_.size()));
    for (Index first = begin; first < begin + total; first += height) {
      const Index count = std::min(height, begin + total - first);
      for (Index j = 0; j < size_; ++j) {
        if (j + 8 < size_) prefetch(&rows(first, columns[j + 8]), sizeof(double) * count);
        panel.col(j).head(count) = rows.col(columns[j]).segment(first, count);
      }
      for (const auto& [from, to, matrix, accumulate] : steps_) {
        vector_code.multiply({height, to.count, from.count, &panel(0, from.first), height, &matrices_[matrix], 1,
                              from.count, &panel(0, to.first), height, accumulate});
      }
      for (Index k = 0; k < size_; ++k) {
        if (k + 8 < size_) prefetch(&rows(first, columns[k + 8]), sizeof(double) * count);
        rows.col(columns[k]).segment(first, count) = panel.col(size_ + k).head(count);
      }
    }
  });
}

}  // namespace bregkern

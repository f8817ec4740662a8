#include "tasks/rough_distances.hpp"

#include <cmath>

namespace bregkern {
namespace {

constexpr float farthest = 1e15F;  // Coordinates are clamped to this, so that no sum of squares overflows.

}  // namespace

RoughSpace::RoughSpace(const Factor& factor) : slack_(static_cast<float>(work(factor.columns() + 8, 0x1p-23))) {
  Matrix sample(factor.columns(), std::min<Index>(factor.rows(), 64));
  for (Index at = 0; at < sample.cols(); ++at) factor.copy_rows(at * factor.rows() / sample.cols(), sample.col(at));
  origin_ = sample.rowwise().mean();
  const double spread = (sample.colwise() - origin_).lpNorm<Eigen::Infinity>();
  scale_ = spread > 1e-100 ? 1 / spread : 1;
}

float RoughSpace::write_probe(const ConstVectorRef& point, float* probe) const {
  auto coordinates = Eigen::VectorXf::Map(probe, dimension());
  coordinates = (scale_ * (point - origin_)).cwiseMin(farthest).cwiseMax(-farthest).cast<float>();
  probe[dimension()] = 1;
  return coordinates.squaredNorm() + 1e-25F;  // The addition covers underflow.
}

RoughRows::RoughRows(const Factor& factor, Team& team)
    : factor_(factor),
      space_(factor),
      probes_((factor.columns() + 1) * factor.rows()),
      squared_lengths_(factor.rows()) {
  const int parts = team.parts_for(work(factor.rows(), 20 + factor.columns(), 8));
  team.panels(parts, factor.rows(), panel_width, [&](int, Index first, Index count) {
    Matrix points(factor.columns(), count);
    factor.copy_rows(first, points);
    for (Index at = 0; at < count; ++at) {
      squared_lengths_[first + at] = space_.write_probe(points.col(at), probe(first + at));
    }
  });
}

RoughTargets::RoughTargets(const RoughSpace& space, const Matrix& points)
    : RoughTargets(space, points.cols(), points.cols()) {
  for (Index at = 0; at < points.cols(); ++at) set(at, points.col(at));
}

RoughTargets::RoughTargets(const RoughSpace& space, Index count, Index strip_height)
    : space_(space),
      count_(count),
      height_(round_up(std::min(count, strip_height), kernels<float>().lanes)),
      entries_(strips() * height_ * (space.dimension() + 1)),
      squared_lengths_(count) {
  float* last_strip = &entries_[(strips() - 1) * height_ * (space.dimension() + 1)];
  std::fill_n(last_strip, height_ * space.dimension(), 0.0F);
  std::fill_n(last_strip + height_ * space.dimension(), height_,
              std::numeric_limits<float>::infinity());  // Padding never wins.
}

void RoughTargets::set(Index target, const ConstVectorRef& point) {
  const Index dimension = space_.dimension();
  Eigen::VectorXf probe(dimension + 1);
  const float squared_length = squared_lengths_[target] = space_.write_probe(point, probe.data());
  float* entry = &entries_[target / height_ * height_ * (dimension + 1) + target % height_];
  for (Index at = 0; at < dimension; ++at) entry[at * height_] = -2 * probe[at];
  entry[dimension * height_] = (1 - space_.slack()) * squared_length - 1e-25F;
}

void RoughTargets::score(Index strip, const float* probes, Index probe_count, float* scores) const {
  const Index depth = space_.dimension() + 1;
  kernels<float>().multiply({height_, probe_count, depth, &entries_[strip * height_ * depth], height_, probes, 1, depth,
                             scores, height_, false});
}

}  // namespace bregkern

#pragma once

#include "linalg/kernels.hpp"
#include "model/factor.hpp"

// Squared distances as single-precision matrix products, with a bound on their error. They rule out almost every
// candidate for a nearest point, and the few that remain are measured exactly.

namespace bregkern {

// Coordinates in which a factor's rows, and points like them, fit single precision.
class RoughSpace {
 public:
  explicit RoughSpace(const Factor& factor);

  Index dimension() const { return origin_.size(); }
  const Vector& origin() const { return origin_; }
  // A squared distance here, for one of 1 in the factor.
  double unit() const { return square(scale_); }
  // The error in |x - y|^2 is at most this times |x|^2 + |y|^2.
  float slack() const { return slack_; }

  // Writes the point's coordinates and then a 1, and returns its squared length.
  float write_probe(const ConstVectorRef& point, float* probe) const;

 private:
  Vector origin_;
  double scale_;
  float slack_;
};

// A factor's rows as probes.
class RoughRows {
 public:
  RoughRows(const Factor& factor, Team& team);

  const Factor& factor() const { return factor_; }
  const RoughSpace& space() const { return space_; }
  float* probe(Index row) const { return &probes_[row * (space_.dimension() + 1)]; }

  // From a score, the least and the most that the squared distance can be.
  float least(float score, Index row) const { return score + (1 - space_.slack()) * squared_lengths_[row] - 1e-25F; }
  float most(float score, Index row, float target_squared_length) const {
    return score + (1 + space_.slack()) * squared_lengths_[row] + 2 * space_.slack() * target_squared_length + 2e-25F;
  }

 private:
  const Factor& factor_;
  RoughSpace space_;
  Buffer<float> probes_;
  Buffer<float> squared_lengths_;
};

// Points laid out to be compared with many probes at once, in strips.
class RoughTargets {
 public:
  RoughTargets(const RoughSpace& space, Index count, Index strip_height);
  // The columns of `points`, in one strip.
  RoughTargets(const RoughSpace& space, const Matrix& points);

  void set(Index target, const ConstVectorRef& point);

  Index height() const { return height_; }
  Index strips() const { return ceiling_ratio(count_, height_); }
  float squared_length(Index target) const { return squared_lengths_[target]; }

  // scores(y, x) = (1 - slack) |y|^2 - 2 x' y, so that adding (1 - slack) |x|^2 gives at most |x - y|^2.
  void score(Index strip, const float* probes, Index probe_count, float* scores) const;

 private:
  const RoughSpace& space_;
  Index count_;
  Index height_;
  Buffer<float> entries_;
  Buffer<float> squared_lengths_;
};

}  // namespace bregkern

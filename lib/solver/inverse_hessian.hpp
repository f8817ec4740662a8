#pragma once

#include <deque>

#include "linalg/matrix.hpp"

namespace bregkern {

// The limited-memory BFGS estimate, from the last few steps and how each changed the gradient.
class InverseHessian {
 public:
  void learn(Vector step, Vector gradient_change);
  void forget() { pairs_.clear(); }
  bool knows_nothing() const { return pairs_.empty(); }

  // `diagonal` is a first guess at the inverse. Variables where it is 0 are held fixed.
  Vector times(Vector gradient, const Vector& diagonal) const;

 private:
  struct Pair {
    Vector step;
    Vector gradient_change;
  };

  std::deque<Pair> pairs_;  // Newest first.
};

// How much a step changed a function, given the slopes along the step at its two ends.
// Where rounding hides the change in value, the mean of the slopes still shows it.
inline double change_over_step(double before, double after, double slope_before, double slope_after) {
  return std::abs(after - before) <= 1e-12 * std::abs(before) ? (slope_before + slope_after) / 2 : after - before;
}

}  // namespace bregkern

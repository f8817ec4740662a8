#pragma once

#include <functional>

#include "divergence/bound.hpp"

namespace bregkern {

// tr(X A) once the multiplier of A has moved by some step, and its derivative by that step, which is negative.
struct Response {
  double value;
  double slope;
};

struct StepSearch {
  const Bound& bound;
  double multiplier;
  double reach_down;  // The longest steps that keep X usable, as positive numbers.
  double reach_up;
  double tolerance;  // On the value, whose unit is the bound's.
};

// A projection must be a good deal more accurate than the answer has to be.
inline double search_tolerance(double accuracy) { return std::max(accuracy / 100, 8 * epsilon); }

// The step at which the value meets its target, cut short where the multiplier would change sign or the reach ends.
// The last call of `response` is at the step returned.
double projection_step(const StepSearch& search, const Response& at_zero,
                       const std::function<Response(double)>& response);

}  // namespace bregkern

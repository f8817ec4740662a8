#pragma once

#include <functional>

#include "solver/monitor.hpp"

namespace bregkern {

// Returns the value at a point, and sets the gradient.
using Objective = std::function<double(const Matrix& point, Matrix& gradient)>;

struct Descent {
  Status status;
  double relative_gradient;
};

// Limited-memory BFGS, for the problems that are not convex. Moves the point until |gradient| <= tolerance * unit.
Descent minimize(const Objective& objective, Matrix& point, double unit, double tolerance, Monitor& monitor);

}  // namespace bregkern

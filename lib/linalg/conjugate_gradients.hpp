#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

// Improves `solution` of a definite system, given its residual, until done(residual, r' P^-1 r, steps) holds.
// Returns the number of steps.
template <class Apply, class Precondition, class Done>
int conjugate_gradients(Vector& solution, Vector residual, const Apply& apply, const Precondition& precondition,
                        const Done& done) {
  Vector direction = precondition(residual);
  double energy = residual.dot(direction);
  int steps = 0;
  for (; energy > 0 && !done(residual, energy, steps); ++steps) {
    const Vector image = apply(direction);
    const double curvature = direction.dot(image);
    if (!(curvature > 0)) break;
    solution += energy / curvature * direction;
    residual -= energy / curvature * image;
    const Vector preconditioned = precondition(residual);
    const double next_energy = residual.dot(preconditioned);
    direction = preconditioned + next_energy / energy * direction;
    energy = next_energy;
  }
  return steps;
}

}  // namespace bregkern

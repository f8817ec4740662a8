#pragma once

#include <memory>

#include "divergence/divergence.hpp"
#include "solver/monitor.hpp"

namespace bregkern {

// Newton's linear equations, for a symmetric dX and a vector dy:
//
//   dX / weights + (mixing dX + dX mixing) / 2 + sum of dy_i A_i = matrix_side
//   tr(A_i dX) - softness_i dy_i = vector_side_i
//
// Eliminating dX leaves a system in the constraint space, and eliminating dy one in the matrix space. Either is solved
// by conjugate gradients, with a preconditioner that is an exact factorisation whenever one is affordable.
class NewtonSystem {
 public:
  struct Parts {
    const Terms& terms;
    const Matrix& weights;
    const Matrix& mixing;  // Usually empty. The constraint space cannot take it, and preconditioners ignore it.
    Vector softness;
    Team& team;
    Monitor& monitor;
  };

  // What a solve may leave in each equation, in units of the objective.
  struct Errors {
    double matrix;
    double vector;
  };

  struct Solution {
    Matrix matrix;
    Vector multipliers;
    int steps;  // Of conjugate gradients, without an exact factorisation.
  };

  virtual ~NewtonSystem() = default;
  // `guess` may be null.
  virtual Solution solve(const Matrix& matrix_side, const Vector& vector_side, const Errors& errors,
                         const Solution* guess) const = 0;

 protected:
  // Whether conjugate gradients should stop. An exact factorisation only has its rounding refined away.
  static bool finished(bool exact, int steps, double relative_error, Monitor& monitor) {
    if (exact) return steps > 4 || (steps > 0 && relative_error <= 1e-3);
    return (steps > 0 && relative_error <= 1) || steps == 500 || monitor.interrupted();
  }
};

// In each, `factorized` lists the constraints that the preconditioner treats exactly. Null if the factorisation fails.
std::unique_ptr<NewtonSystem> constraint_space_system(NewtonSystem::Parts parts, const Vector& hessian_diagonal,
                                                      std::vector<Index> factorized);
std::unique_ptr<NewtonSystem> matrix_space_system(NewtonSystem::Parts parts, const Vector& hessian_diagonal,
                                                  const std::vector<Index>& factorized);
std::unique_ptr<NewtonSystem> exact_matrix_space_system(NewtonSystem::Parts parts);

}  // namespace bregkern

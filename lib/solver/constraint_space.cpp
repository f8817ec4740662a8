// (H + diag(softness)) dy = A(weights o matrix_side) - vector_side.
// Constraints outside the factorised block are preconditioned by their diagonal.

#include <utility>

#include "linalg/conjugate_gradients.hpp"
#include "solver/hessian.hpp"
#include "solver/newton_system.hpp"

namespace bregkern {
namespace {

class ConstraintSpace final : public NewtonSystem {
 public:
  ConstraintSpace(Parts parts, const Vector& hessian_diagonal, std::vector<Index> block, Matrix factor)
      : parts_(std::move(parts)),
        diagonal_(hessian_diagonal + parts_.softness),
        block_(std::move(block)),
        factor_(std::move(factor)) {}

  Solution solve(const Matrix& matrix_side, const Vector& vector_side, const Errors& errors,
                 const Solution* guess) const override {
    const auto moved_by = [&](const Vector& dy) -> Matrix {
      return parts_.weights.cwiseProduct(parts_.terms.combine(dy, parts_.team));
    };
    const auto apply = [&](const Vector& dy) -> Vector {
      return parts_.terms.traces(moved_by(dy), parts_.team) + parts_.softness.cwiseProduct(dy);
    };
    const auto precondition = [&](const Vector& values) {
      Vector result = values.cwiseQuotient(diagonal_);
      result(block_) = solve_cholesky(factor_, values(block_));
      return result;
    };
    const bool exact = factor_.rows() == diagonal_.size();
    const auto done = [&](const Vector&, double energy, int steps) {
      return finished(exact, steps, energy / errors.vector, parts_.monitor);
    };
    const Matrix unmoved = parts_.weights.cwiseProduct(matrix_side);
    Vector dy = guess == nullptr || exact ? Vector::Zero(diagonal_.size()) : guess->multipliers;
    Vector residual =
        parts_.terms.traces(unmoved - moved_by(dy), parts_.team) - parts_.softness.cwiseProduct(dy) - vector_side;
    const int steps = conjugate_gradients(dy, std::move(residual), apply, precondition, done);
    return {unmoved - moved_by(dy), dy, exact ? 0 : steps};
  }

 private:
  Parts parts_;
  Vector diagonal_;
  std::vector<Index> block_;
  Matrix factor_;
};

}  // namespace

std::unique_ptr<NewtonSystem> constraint_space_system(NewtonSystem::Parts parts, const Vector& hessian_diagonal,
                                                      std::vector<Index> factorized) {
  Matrix factor = hessian_block(parts.terms, parts.weights, factorized, parts.team);
  factor.diagonal() += parts.softness(factorized);
  if (!cholesky_despite_rounding(factor)) return nullptr;
  return std::make_unique<ConstraintSpace>(std::move(parts), hessian_diagonal, std::move(factorized),
                                           std::move(factor));
}

}  // namespace bregkern

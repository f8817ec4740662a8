// dX / weights + A'(stiffness A(dX)) = matrix_side + A'(stiffness vector_side), where stiffness = 1 / softness.

#include <functional>
#include <utility>

#include "linalg/conjugate_gradients.hpp"
#include "solver/hessian.hpp"
#include "solver/newton_system.hpp"

namespace bregkern {
namespace {

using Parts = NewtonSystem::Parts;
using Preconditioner = std::function<Vector(const Vector& packed)>;

// The lower triangle, without the scaling that `pack` applies.
Vector packed_weights(const Matrix& weights) {
  return pack(weights).cwiseQuotient(pack(Matrix::Ones(weights.rows(), weights.cols())));
}

class MatrixSpace final : public NewtonSystem {
 public:
  MatrixSpace(Parts parts, Preconditioner preconditioner, bool exact)
      : parts_(std::move(parts)),
        stiffness_(parts_.softness.cwiseInverse()),
        preconditioner_(std::move(preconditioner)),
        exact_(exact) {}

  Solution solve(const Matrix& matrix_side, const Vector& vector_side, const Errors& errors,
                 const Solution* guess) const override {
    const Index dimension = parts_.terms.dimension();
    const auto side_of = [&](const Matrix& dx, const Vector& dy) {
      Matrix side = dx.cwiseQuotient(parts_.weights) + parts_.terms.combine(dy, parts_.team);
      if (parts_.mixing.size() > 0) {
        const Matrix mixed = product(parts_.mixing, dx, parts_.team);
        side += (mixed + mixed.transpose()) / 2;
      }
      return pack(side);
    };
    const auto pull_of = [&](const Matrix& dx) -> Vector {
      return stiffness_.cwiseProduct(parts_.terms.traces(dx, parts_.team));
    };
    const auto apply = [&](const Vector& packed) {
      const Matrix dx = unpack(packed, dimension);
      return side_of(dx, pull_of(dx));
    };
    // The residual ends up in the dual slack, so it is measured by the weights and not by the preconditioner.
    const Vector measure = packed_weights(parts_.weights);
    const auto done = [&](const Vector& residual, double, int steps) {
      return finished(exact_ && parts_.mixing.size() == 0, steps, measure.dot(residual.cwiseAbs2()) / errors.matrix,
                      parts_.monitor);
    };
    const bool warm = guess != nullptr && !exact_;
    const Vector shift = stiffness_.cwiseProduct(vector_side);
    Matrix dx = warm ? guess->matrix : Matrix::Zero(dimension, dimension);
    Vector packed = pack(dx);
    Vector residual = pack(matrix_side) - side_of(dx, warm ? Vector(pull_of(dx) - shift) : Vector(-shift));
    const int steps = conjugate_gradients(packed, std::move(residual), apply, preconditioner_, done);
    dx = unpack(packed, dimension);
    return {dx, pull_of(dx) - shift, exact_ ? 0 : steps};
  }

 private:
  Parts parts_;
  Vector stiffness_;
  Preconditioner preconditioner_;
  bool exact_;
};

// The stiffest constraints are kept exactly, by the Woodbury identity. Of the rest it keeps the diagonal, and the
// block that joins the diagonal entries of dX, since every distance constraint pulls on their sum.
class Approximation {
 public:
  Approximation(const Parts& parts, const Vector& hessian_diagonal, const std::vector<Index>& stiffest)
      : stiffest_(parts.terms.dimension()), team_(parts.team) {
    const Terms& terms = parts.terms;
    Vector stiffness = parts.softness.cwiseInverse();
    stiffness(stiffest).setZero();
    if ((parts.weights.array() == 1).all()) {  // Any frame will do, so take the one that the stiffness lies along.
      Vector pulls = stiffness.cwiseProduct(hessian_diagonal.cwiseSqrt());
      for (Index at = 0; at < pulls.size(); ++at) pulls[at] *= terms.common_sign(at);
      rotation_ = {Root::Shape::full, eigensystem(terms.combine(pulls, team_)).vectors.transpose()};
    }
    diagonal_factor_ = stiffness_of_squares(terms, rotation_, stiffness, team_);
    off_diagonal_ = (parts.weights.cwiseInverse() + 2 * diagonal_factor_).cwiseInverse();
    off_diagonal_.diagonal().setZero();
    diagonal_factor_.diagonal() += parts.weights.diagonal().cwiseInverse();
    usable_ = cholesky_despite_rounding(diagonal_factor_) && factorize_stiffest(parts, stiffest);
  }

  bool usable() const { return usable_; }

  Vector solve(const Vector& packed) const {
    const Matrix& rotation = rotation_.matrix;
    Matrix values = unpack(packed, off_diagonal_.rows());
    if (rotation.size() > 0) values = rotation * values * rotation.transpose();
    values = solve_the_rest(values);
    values -= solve_the_rest(stiffest_.combine(solve_cholesky(capacitance_, stiffest_.traces(values, team_)), team_));
    return pack(rotation.size() > 0 ? rotation.transpose() * values * rotation : values);
  }

 private:
  bool factorize_stiffest(const Parts& parts, const std::vector<Index>& stiffest) {
    Matrix diagonals(off_diagonal_.rows(), stiffest.size());
    std::vector<Index> all;
    for (const Index constraint : stiffest) {
      Matrix vectors = parts.terms.vectors(constraint);
      const Vector coefficients = parts.terms.coefficients(constraint);
      rotation_.apply(vectors);
      all.push_back(stiffest_.constraints());
      diagonals.col(all.back()) = vectors.cwiseAbs2() * coefficients;
      stiffest_.add_constraint(vectors, coefficients);
    }
    capacitance_ = hessian_block(stiffest_, off_diagonal_, all, team_);
    diagonal_factor_.triangularView<Eigen::Lower>().solveInPlace(diagonals);
    add_outer_products(capacitance_, diagonals.transpose(), team_);
    capacitance_.diagonal() += parts.softness(stiffest);
    return cholesky_despite_rounding(capacitance_);
  }

  Matrix solve_the_rest(const Matrix& values) const {
    Matrix result = values.cwiseProduct(off_diagonal_);
    result.diagonal() = solve_cholesky(diagonal_factor_, values.diagonal());
    return result;
  }

  Root rotation_{Root::Shape::identity, {}};
  Matrix off_diagonal_;  // Inverted.
  Matrix diagonal_factor_;
  Terms stiffest_;
  Matrix capacitance_;
  Team& team_;
  bool usable_;
};

}  // namespace

std::unique_ptr<NewtonSystem> matrix_space_system(Parts parts, const Vector& hessian_diagonal,
                                                  const std::vector<Index>& factorized) {
  const auto approximation = std::make_shared<const Approximation>(parts, hessian_diagonal, factorized);
  if (!approximation->usable()) return nullptr;
  const bool all = static_cast<Index>(factorized.size()) == parts.terms.constraints();
  const auto solve = [approximation](const Vector& packed) { return approximation->solve(packed); };
  return std::make_unique<MatrixSpace>(std::move(parts), solve, all);
}

std::unique_ptr<NewtonSystem> exact_matrix_space_system(Parts parts) {
  Matrix whole = stiffness_matrix(parts.terms, parts.softness.cwiseInverse(), parts.team);
  whole.diagonal() += packed_weights(parts.weights).cwiseInverse();
  if (!cholesky_despite_rounding(whole)) return nullptr;
  auto solve = [factor = std::move(whole)](const Vector& packed) { return solve_cholesky(factor, packed); };
  return std::make_unique<MatrixSpace>(std::move(parts), std::move(solve), true);
}

}  // namespace bregkern

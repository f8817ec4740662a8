#pragma once

#include "divergence/divergence.hpp"

namespace bregkern {

// The matrix half of an interior point: X and its dual slack N, both definite, on their way to
//
//   f'(X) - f'(X0) + Z = N   and   X N = (own barrier + mu) I,
//
// where phi(X) = f(X) - own barrier * log det X. They are held as X = R diag(x) R' and N = R^-T diag(n) R^-1. Steps are
// taken in those coordinates, so that neither matrix is ever formed and tiny eigenvalues keep their accuracy.
class InteriorCone {
 public:
  struct Step {
    Matrix primal;
    Matrix dual;
  };

  // X = diag(start), and X N is on target for this mu.
  InteriorCone(const Problem& problem, const Vector& start, double mu);

  // Chooses this iteration's frame T. The matrices below are in it: X as T^-1 X T^-T, and N and Z as T' N T.
  const Matrix& choose_frame(Team& team);
  Matrix primal(Team& team) const;
  // What dN would be if dX were 0, in the steps' coordinates. `predicted` supplies the second-order term.
  Matrix centring(double mu, const Step* predicted, double trust, Team& team) const;
  // The linearised equations are  dX / weights + (mixing dX + dX mixing) / 2 = right_side - effort Z - dZ.
  const Matrix& weights() const { return weights_; }
  const Matrix& mixing() const { return mixing_; }  // Empty if there is none.
  Matrix right_side(const Matrix& centring, double effort, Team& team) const;
  Step complete(const Matrix& primal_step, const Matrix& centring, Team& team) const;

  // How far the step can go before X or N is singular.
  double reach(const Step& step) const;
  // tr(X N) after that length of the step, beyond what the own barrier asks for.
  double complementarity(const Step* step = nullptr, double length = 0) const;
  // Takes the step unless an eigenvalue of X N would fall below `least`.
  [[nodiscard]] bool take(const Step& step, double length, double least, Team& team);
  double least_product() const { return x_.cwiseProduct(n_).minCoeff(); }

  Matrix root() const { return x_.cwiseSqrt().asDiagonal() * basis_.transpose(); }

 private:
  Matrix into_frame(const Matrix& matrix, Team& team) const;
  Matrix out_of_frame(const Matrix& matrix, Team& team) const;

  const Problem& problem_;
  Matrix basis_;  // R
  Vector x_;
  Vector n_;
  Curvature curvature_;
  Matrix mixing_;
  Matrix weights_;
  Matrix slack_less_gradient_;
};

}  // namespace bregkern

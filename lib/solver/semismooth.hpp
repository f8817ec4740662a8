#pragma once

#include "solver/cone_projection.hpp"
#include "solver/monitor.hpp"

namespace bregkern {

// The Frobenius problem over the whole space, when the constraints are on entries: minimise over semidefinite X
//
//   |X - prior|^2 / 2 + the sum over entries of (x - centre)^2 / (2 compliance),   with lower <= x <= upper.
//
// The prior may be indefinite. The bounds must fix the diagonal.
struct EntryProblem {
  Matrix prior;
  Entries centre;
  Entries compliance;
  Entries lower;
  Entries upper;
};

// Qi and Sun's semismooth Newton method on that problem's dual, where X is the positive part of prior - Y.
// It takes a handful of eigendecompositions, and does the early ones in single precision if allowed.
class SemismoothNewton {
 public:
  SemismoothNewton(EntryProblem problem, Entries multipliers, bool may_round, Team& team, Monitor& monitor);

  // Returns false if rounding leaves no way down.
  bool advance();

  // The norm of the differences between X's entries and their targets.
  double residual() const { return now_.gradient.norm(); }
  bool in_double_precision() const { return !now_.single_precision; }
  Matrix root() const { return now_.projection->root(); }
  // prior - Y. What X adds to it is the cone's multiplier.
  Matrix argument() const { return argument_at(now_.multipliers); }

 private:
  struct Point {
    Entries multipliers;
    std::unique_ptr<ConeProjection> projection;
    bool single_precision;
    double value;  // Of the negated dual, up to a constant.
    Entries gradient;
  };

  bool diagonal_only() const { return problem_.lower.size() == problem_.prior.rows(); }
  Matrix argument_at(const Entries& multipliers) const;
  Entries free_targets(const Entries& multipliers) const;
  Point evaluate(Entries multipliers, bool single_precision) const;
  Entries newton_direction() const;

  EntryProblem problem_;
  Team& team_;
  Monitor& monitor_;
  Point now_;
};

}  // namespace bregkern

#pragma once

#include <memory>

#include "linalg/team.hpp"

namespace bregkern {

// Some entries of a symmetric n x n matrix, as a vector: the n on the diagonal, or all n^2 column by column.
using Entries = Vector;

// The positive part of a symmetric matrix, and how it responds to a change in that matrix.
class ConeProjection {
 public:
  // Of `symmetric` less the multiple of the identity that gives the result this trace.
  static std::unique_ptr<ConeProjection> with_trace(const Matrix& symmetric, double trace, bool single_precision,
                                                    Team& team);

  virtual ~ConeProjection() = default;

  double shift() const { return shift_; }
  double squared_norm() const { return values_.cwiseMax(0).squaredNorm(); }
  // F, where the positive part is F F'.
  virtual Matrix root() const = 0;
  virtual Vector diagonal() const = 0;
  // The change in those entries that a small change in them makes.
  virtual Entries derivative(const Entries& change) const = 0;
  // Each entry's derivative by itself; off the diagonal, roughly.
  virtual Entries own_derivatives(bool diagonal_only) const = 0;

 protected:
  Vector values_;  // Ascending, after the shift.
  double shift_ = 0;
};

}  // namespace bregkern

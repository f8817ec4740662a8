#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "divergence/projection_step.hpp"
#include "linalg/decompositions.hpp"
#include "model/terms.hpp"

namespace bregkern {

class Divergence;

// Minimise D(X, diag(prior)) and the soft constraints' costs over semidefinite r x r matrices X.
struct Problem {
  const Divergence* divergence;
  Vector prior;
  Terms terms;
  std::vector<Bound> bounds;
  double offset = 0;  // Added to the objective.

  Index dimension() const { return terms.dimension(); }
  Index size() const { return terms.constraints(); }
  // For a bound on the trace, in orthonormal coordinates, the multiple of the identity that its terms add up to.
  double trace_scale(Index constraint) const {
    return terms.coefficient(terms.first(constraint)) * terms.vectors(constraint).squaredNorm() / work(dimension());
  }
};

// A semidefinite X, with D(X, X0).
struct Estimate {
  Root root;
  double divergence;
  Eigensystem gradient{};  // Of phi'(X0) - Z, for the divergences that find X from it.
};

// How hard the root finder has worked.
struct Searches {
  Index count = 0;
  Index evaluations = 0;

  void add(const Searches& more) {
    count += more.count;
    evaluations += more.evaluations;
  }
};

// What a run of projections saw just before each step. It costs nothing and proves nothing.
struct Residuals {
  double gap = 0;
  double violation = 0;
  bool restart_wanted = false;
  Searches searches;

  void record(const Bound& bound, double multiplier, const Response& before, double step) {
    const double give = bound.target_slope(bound.target(multiplier));
    const double difference = std::abs(before.value - bound.target(multiplier));
    record(bound, multiplier, before.value, std::min(std::abs(step) * (give - before.slope), difference), give);
  }

  // For a step that closes a difference `closed` between value and target. `give` is the target's slope.
  void record(const Bound& bound, double multiplier, double value, double closed, double give) {
    if (bound.hard()) {
      gap += multiplier * (bound.value - value);
      violation = std::max(violation, bound.violation(value));
    } else {
      gap += square(closed) / (2 * give);  // To second order.
    }
  }
};

// Holds X between projections, in whatever form makes one cheap.
class Projector {
 public:
  virtual ~Projector() = default;
  virtual void restart(const Estimate& estimate, Team& team) = 0;
  // Projects onto each listed constraint in turn, with the correction that keeps the multiplier's sign.
  virtual void project(const std::int32_t* order, Index count, Vector& multipliers, Residuals& residuals,
                       Team& team) = 0;
  virtual void end_sweep() {}
};

// The smooth part f of phi(X) = f(X) - own barrier * log det X, to second order, in a frame T = R V where its Hessian
// acts entry by entry. That is what Newton's method needs to know of a divergence.
struct Curvature {
  Matrix frame;                    // T
  std::optional<Matrix> rotation;  // V, which is orthogonal, unless it is the identity
  Matrix gradient;                 // T' (f'(X) - phi'(X0)) T
  Matrix hessian;                  // Divided differences of f', scaled to the frame
};

class Divergence {
 public:
  virtual ~Divergence() = default;
  virtual Generator generator() const = 0;
  // The X that minimises D(X, X0) + tr(X Z), if one does.
  virtual std::optional<Estimate> minimiser(const Vector& prior, Matrix combination) const = 0;
  // X = root' root, which is definite.
  virtual Estimate estimate(const Vector& prior, Matrix root) const = 0;
  // `accuracy` is the relative error in a constraint's value that has to be reached.
  virtual std::unique_ptr<Projector> projector(const Problem& problem, double accuracy) const = 0;

  virtual double own_barrier() const { return 0; }
  // Whether the Hessian is diagonal only in the eigenvectors of X, so that `curvature` needs x = 1.
  virtual bool curvature_follows_primal() const { return false; }
  // At X = R diag(x) R'.
  virtual Curvature curvature(const Vector& prior, const Matrix& basis, const Vector& x, Team& team) const = 0;
};

const Divergence& logdet();
const Divergence& von_neumann();
const Divergence& frobenius();

}  // namespace bregkern

#include "solver/infeasibility.hpp"

#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "model/factor.hpp"

namespace bregkern {
namespace {

// -b' y, as a share of the multipliers. Those on a semidefinite bound of 0 may be as large as they like.
double margin(const Problem& problem, const Vector& multipliers) {
  double product = 0;
  double total = 0;
  for (Index at = 0; at < problem.size(); ++at) {
    const double bound = problem.bounds[at].value;
    product += multipliers[at] * bound;
    if (bound != 0 || problem.terms.common_sign(at) == 0) total += std::abs(multipliers[at]);
  }
  return product < 0 ? -product / total : 0;
}

// The least eigenvalue of Z, in the coordinates where the sum of its terms without their signs is the identity.
double least_relative_eigenvalue(const Terms& terms, const Vector& multipliers, Team& team) {
  Index count = 0;
  for (Index at = 0; at < terms.constraints(); ++at) count += multipliers[at] == 0 ? 0 : terms.count(at);
  if (count == 0) return 0;
  Matrix vectors(terms.dimension(), count);
  Vector signs(count);
  for (Index at = 0, filled = 0; at < terms.constraints(); ++at) {
    if (multipliers[at] == 0) continue;
    const Vector weights = multipliers[at] * terms.coefficients(at);
    vectors.middleCols(filled, weights.size()) = terms.vectors(at) * weights.cwiseAbs().cwiseSqrt().asDiagonal();
    signs.segment(filled, weights.size()) = weights.cwiseSign();
    filled += weights.size();
  }
  const Vector lengths = vectors.rowwise().norm();
  vectors =
      (lengths.array() > 1e-13 * lengths.maxCoeff()).select(lengths.cwiseInverse(), 0).matrix().asDiagonal() * vectors;
  const auto rows = Factor::borrow(view_of<View>(vectors.data(), count, vectors.rows(), vectors.rows(), 1));
  const Eigensystem& total = rows->spectrum(team);
  if (total.values.size() == 0) return 0;
  const Matrix whitening = total.values.cwiseSqrt().cwiseInverse().asDiagonal() * total.vectors.transpose();
  Matrix sum = Matrix::Zero(whitening.rows(), whitening.rows());
  for (Index first = 0; first < count; first += 4 * panel_width) {
    const Index width = std::min(4 * panel_width, count - first);
    const Matrix whitened = product(whitening, vectors.middleCols(first, width), team);
    sum += product(Matrix(whitened * signs.segment(first, width).asDiagonal()), whitened.transpose(), team);
  }
  // Rounding must not count as a direction. A single vector is accurate in itself, but those of an
  // eigendecomposition only beside the largest, which costs half the digits.
  const double rounding = count > (multipliers.array() != 0).count() ? 3e-14 : 1e-22;
  sum.diagonal() += rounding * total.values.maxCoeff() * total.values.cwiseInverse();
  return eigenvalues(std::move(sum))[0];
}

// Spends some of the margin on making Z definite: semidefinite constraints that add to Z count a little more, and
// those that take from it a little less.
void strengthen(const Problem& problem, Vector& multipliers) {
  const double share = 0.8 * margin(problem, multipliers);
  for (Index at = 0; at < problem.size(); ++at) {
    multipliers[at] += share * problem.terms.common_sign(at) * std::abs(multipliers[at]);
  }
}

}  // namespace

bool proves_infeasibility(const Problem& problem, const Vector& multipliers, Team& team) {
  const double room = margin(problem, multipliers);
  if (!(room > 1e-9)) return false;
  // Z may be singular at best, so rounding is allowed for: a feasible X would be a million times its bounds' scale.
  const double allowed = std::clamp(1e-6 * room, 1e-14, 1e-9);
  return least_relative_eigenvalue(problem.terms, multipliers, team) >= -allowed;
}

std::optional<Vector> find_proof(const Problem& problem, const Vector& direction, const Vector& values, Team& team) {
  Vector usable = direction;
  for (Index at = 0; at < problem.size(); ++at) {
    usable[at] = problem.bounds[at].hard() ? problem.bounds[at].admissible(direction[at]) : 0;
  }
  const double largest = usable.lpNorm<Eigen::Infinity>();
  if (!(largest > 0 && largest < infinity)) return std::nullopt;
  usable /= largest;
  Index last_support = 0;
  for (const double negligible : {1e-2, 1e-4, 1e-7, 0.0}) {  // The sparsest proof is the most telling.
    const Index support = (usable.array().abs() > negligible).count();
    if (std::exchange(last_support, support) == support) continue;
    Vector candidate = (usable.array().abs() > negligible).select(usable, 0);
    strengthen(problem, candidate);
    const bool plausible = candidate.dot(values) >= -1e-8 * candidate.cwiseProduct(values).lpNorm<1>();
    if (plausible && proves_infeasibility(problem, candidate, team)) return candidate;
  }
  return std::nullopt;
}

}  // namespace bregkern

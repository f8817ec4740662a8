#include "solver/reduction.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "linalg/products.hpp"
#include "solver/expansion.hpp"
#include "solver/infeasibility.hpp"

namespace bregkern {
namespace {

double median(const Vector& ascending) {
  const Index size = ascending.size();
  return size == 0 ? 1 : (ascending[(size - 1) / 2] + ascending[size / 2]) / 2;
}

}  // namespace

Reduction::Reduction(const Factor& factor, const ConstraintSet& constraints, const Divergence& divergence, Team& team)
    : problem_{&divergence, {}, Terms(factor.columns()), {}} {
  // LogDet is the same in every basis, so that the factor's own coordinates serve, with the identity as the prior.
  const bool prior_is_identity = divergence.generator() == Generator::burg || factor.is_identity();
  if (!prior_is_identity) median_eigenvalue_ = median(factor.spectrum(team).values);
  expand(factor, constraints, team);
  if (prior_is_identity) {
    if (problem_.terms.size() < problem_.dimension()) restrict_to_span();
    problem_.prior = stretch_ = Vector::Ones(problem_.dimension());
  } else {
    rotate_to_eigenbasis(factor.spectrum(team), team);
  }
  for (auto found = settle_constraints(); !found.empty() && !obstacle_; found = settle_constraints()) {
    if (divergence.generator() == Generator::burg) {
      obstacle_ = {found[0].constraint, Status::needs_lower_rank, 0};
    } else {
      if (!whole_)
        whole_ =
            Problem{&divergence, problem_.prior,
                    problem_.terms.transformed(Matrix::Identity(problem_.dimension(), problem_.dimension()), 0, team),
                    problem_.bounds};
      flatten(found, team);
    }
  }
}

void Reduction::expand(const Factor& factor, const ConstraintSet& constraints, Team& team) {
  problem_.terms.reserve(constraints.size());
  problem_.bounds.reserve(constraints.size());
  advise_huge_pages(problem_.bounds.data(), sizeof(Bound) * constraints.size());
  const Generator generator = problem_.divergence->generator();
  Expansion expansion(factor, constraints.size(), problem_.terms, team);
  constraints.for_each([&](Index, const Constraint& constraint, const Batch& batch) {
    expansion.expand(constraint, batch.form);
    const auto& terms = expansion.terms();
    // The divergence's own scalar form needs a semidefinite matrix and a positive bound. Others get a quadratic.
    const bool own_form = constraint.bound > 0 && constraint.may_be_semidefinite() &&
                          std::all_of(terms.begin(), terms.end(), [](const auto& term) { return term.sign > 0; });
    const bool has_margin = constraint.kind == Kind::triplet && constraint.bound != 0;
    double size = std::abs(constraint.bound);
    if (!own_form && !has_margin) size = terms.empty() ? 1 : expansion.size();
    const double scale = std::max(size, std::abs(constraint.bound));

    double compliance = 1 / constraint.weight;
    if (compliance > 0 && !constraint.relative_weight) {
      for (int power = 0; power < degree(generator); ++power) compliance *= median_eigenvalue_ / size;
    }
    compliance = std::min(compliance * square(size / scale), 1e100);
    Bound bound{constraint.bound / scale, compliance, constraint.relation, own_form ? generator : Generator::square,
                constraint.kind == Kind::trace};
    if (terms.empty() && !bound.hard()) {
      set_aside_ += bound.met_by(0) ? 0 : 1;
      bound = Bound::inert();
    }
    for (const auto& term : terms) problem_.terms.add(term.plus, term.minus, term.sign / scale);
    problem_.terms.end_constraint();
    problem_.bounds.push_back(bound);
  });
}

// Outside the span of the constraints X stays the identity.
void Reduction::restrict_to_span() {
  Matrix vectors(problem_.dimension(), problem_.terms.size());
  problem_.terms.gather(0, vectors);
  const Qr span(std::move(vectors));
  basis_ = span.q();
  problem_.terms = problem_.terms.with_vectors(span.r());
}

// K = U (m X) U', where U holds the eigenvectors of K0 and m is its median eigenvalue.
void Reduction::rotate_to_eigenbasis(const Eigensystem& spectrum, Team& team) {
  problem_.prior = spectrum.values / median_eigenvalue_;
  basis_ = spectrum.vectors;
  stretch_ = problem_.prior.cwiseSqrt().cwiseInverse();
  problem_.terms = problem_.terms.transformed(stretch_.asDiagonal() * basis_->transpose(), 0, team);
}

// Deals with the constraints that signs alone decide, and returns those that need a lower rank.
std::vector<Reduction::Flattening> Reduction::settle_constraints() {
  std::vector<Flattening> found;
  for (Index constraint = 0; constraint < problem_.size(); ++constraint) {
    Bound& bound = problem_.bounds[constraint];
    const bool constant = problem_.terms.count(constraint) == 0;
    if (constant && bound.violation(0) == 0) {
      problem_.offset += bound.cost(0);
      bound = Bound::inert();
    } else if (bound.hard()) {
      // The value can only have the sign of the matrix. A constant one can reach neither sign.
      const double sign = constant ? (bound.value > 0 ? -1 : 1) : problem_.terms.common_sign(constraint);
      if (sign == 0 || sign * bound.sign() < 0 || sign * bound.value > 0) continue;
      if (bound.value == 0) found.push_back({constraint, sign});
      if (bound.value != 0 && !obstacle_) obstacle_ = {constraint, Status::infeasible, sign};
    }
  }
  return found;
}

// Restricts X to the null space N of those constraints. The prior there is the one whose gradient is N' phi'(X0) N.
void Reduction::flatten(const std::vector<Flattening>& flattenings, Team& team) {
  Index count = 0;
  for (const Flattening& flattening : flattenings) count += problem_.terms.count(flattening.constraint);
  Matrix directions = Matrix::Zero(std::max(count, problem_.dimension()), problem_.dimension());
  count = 0;
  for (const Flattening& flattening : flattenings) {
    const Matrix vectors = problem_.terms.vectors(flattening.constraint);
    directions.middleRows(count, vectors.cols()) = vectors.colwise().normalized().transpose();
    count += vectors.cols();
  }
  constexpr double noise = 1e-10;  // A vector with no more than this share outside a span lies in it.
  const Eigensystem spread = gram_eigensystem(std::move(directions));
  const Matrix null_space = spread.vectors.leftCols((spread.values.array() <= square(noise)).count());

  const Generator generator = problem_.divergence->generator();
  const bool logarithmic = generator == Generator::entropy;
  const Vector gradient = logarithmic ? Vector(problem_.prior.array().log()) : problem_.prior;
  const Eigensystem kept = eigensystem(null_space.transpose() * gradient.asDiagonal() * null_space);
  const Vector prior = logarithmic ? Vector(kept.values.array().exp()) : kept.values;
  const Matrix face = null_space * kept.vectors;
  const auto from_zero = [&](double eigenvalue) { return scalar_divergence(generator, 0, eigenvalue); };
  problem_.offset += problem_.prior.unaryExpr(from_zero).sum() - prior.unaryExpr(from_zero).sum();

  problem_.prior = prior;
  problem_.terms = problem_.terms.transformed(face.transpose(), 10 * noise, team);
  face_ = face_ ? Matrix(*face_ * face) : face;
  flattenings_.insert(flattenings_.end(), flattenings.begin(), flattenings.end());
}

double Reduction::multiplier_unit(Index constraint) const {
  const Terms& terms = whole_ ? whole_->terms : problem_.terms;
  return objective_unit() * (terms.count(constraint) == 0 ? 1 : std::abs(terms.coefficient(terms.first(constraint))));
}

Vector Reduction::lift_multipliers(Vector multipliers) const {
  for (Index at = 0; at < multipliers.size(); ++at) multipliers[at] *= multiplier_unit(at);
  for (const auto& [constraint, sign] : flattenings_) multipliers[constraint] = sign * infinity;
  return multipliers;
}

// A proof on the face holds in the whole space once the flattening constraints have large enough multipliers.
std::optional<Proof> Reduction::lift_proof(Vector multipliers, Team& team) const {
  const auto holds_with = [&](double size) {
    for (const auto& [constraint, sign] : flattenings_) multipliers[constraint] = sign * size;
    return proves_infeasibility(*whole_, multipliers, team);
  };
  Proof proof{{}, {}};
  const Vector shares = multipliers.cwiseAbs();
  if (whole_) {
    int power = 0;
    while (power <= 14 && !holds_with(std::pow(10, power))) ++power;
    if (power > 14) return std::nullopt;
  }
  proof.conflicts.resize(shares.size());
  std::iota(proof.conflicts.begin(), proof.conflicts.end(), 0);
  std::stable_sort(proof.conflicts.begin(), proof.conflicts.end(),
                   [&](Index a, Index b) { return shares[a] > shares[b]; });
  std::size_t count = 0;
  for (double left = 0.999 * shares.sum(); left > 0; ++count) left -= shares[proof.conflicts[count]];
  proof.conflicts.resize(count);
  for (const Flattening& flattening : flattenings_) proof.conflicts.push_back(flattening.constraint);
  for (Index at = 0; at < multipliers.size(); ++at) multipliers[at] *= multiplier_unit(at);
  proof.multipliers = multipliers / multipliers.lpNorm<Eigen::Infinity>();
  return proof;
}

std::shared_ptr<const LearnedMap> Reduction::lift(const Root& root, Team& team) const {
  if (root.shape != Root::Shape::full) return std::make_shared<const LearnedMap>(root.matrix, basis_, team);
  // The symmetric root, which does not depend on the choice of eigenvectors and makes B = I when X is the prior.
  const Vector lengths = root.matrix.rowwise().norm();
  Matrix half =
      root.matrix.transpose() * (lengths.array() > 0).select(lengths.array().rsqrt(), 0).matrix().asDiagonal();
  if (face_) half = *face_ * half;
  return std::make_shared<const LearnedMap>(outer_product(half, team) * stretch_.asDiagonal(), basis_, team);
}

}  // namespace bregkern

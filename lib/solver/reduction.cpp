#include "solver/reduction.hpp"

#include <cmath>

#include "solver/expansion.hpp"

namespace bregkern {

Reduction::Reduction(const Factor& factor, const ConstraintSet& constraints, const Divergence& divergence,
                     Team& /*team*/)
    : problem_{&divergence, {}, Terms(factor.columns()), {}} {
  problem_.terms.reserve(constraints.size());
  problem_.bounds.reserve(constraints.size());
  advise_huge_pages(problem_.bounds.data(), sizeof(Bound) * constraints.size());
  Expansion expansion(factor, constraints.size(), problem_.terms);
  constraints.for_each([&](Index number, const Constraint& constraint, const Batch& batch) {
    expansion.expand(constraint, batch);
    Bound bound{constraint.bound, 1 / constraint.weight, constraint.relation, Generator::square};
    const bool constant = expansion.terms().empty();
    const bool flattens = !constant && bound.hard() && bound.value == 0 && bound.relation != Relation::at_least;
    if (constant && !bound.met_by(0) && !bound.hard()) ++set_aside_;
    if (constant && !bound.met_by(0) && bound.hard() && !obstacle_) obstacle_ = {number, Status::infeasible, -1};
    if (flattens && !obstacle_) obstacle_ = {number, Status::needs_lower_rank, 0};
    if (constant) {
      bound = {bound.hard() && !bound.met_by(0) ? 1.0 : 0.0, 0, bound.relation, Generator::square};
    } else {
      const double scale = bound.value > 0 ? bound.value : expansion.size();
      if (bound.value > 0) bound.penalty = divergence.generator();
      bound.value /= scale;
      for (const auto& term : expansion.terms()) problem_.terms.add(term.plus, term.minus, term.sign / scale);
    }
    problem_.terms.end_constraint();
    problem_.bounds.push_back(bound);
  });
  if (problem_.terms.size() < problem_.dimension()) restrict_to_span();
  problem_.prior.setOnes(problem_.dimension());
}

// Outside the span of the constraints X stays the identity.
void Reduction::restrict_to_span() {
  Matrix vectors(problem_.dimension(), problem_.terms.size());
  problem_.terms.gather(0, vectors);
  const Qr span(std::move(vectors));
  basis_ = span.q();
  problem_.terms = problem_.terms.with_vectors(span.r());
}

double Reduction::multiplier_unit(Index constraint) const {
  const Terms& terms = problem_.terms;
  return terms.count(constraint) == 0 ? 0 : objective_unit() * std::abs(terms.coefficient(terms.first(constraint)));
}

std::shared_ptr<const LearnedMap> Reduction::lift(const Root& root, Team& team) const {
  return std::make_shared<const LearnedMap>(root.matrix, basis_, team);
}

}  // namespace bregkern

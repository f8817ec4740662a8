#pragma once

#include "model/constraints.hpp"
#include "model/factor.hpp"
#include "model/terms.hpp"

namespace bregkern {

// Writes constraints on K = G X G' as constraints on X: G' A G as a sum of plus or minus v v'.
class Expansion {
 public:
  struct Term {
    const double* plus;  // v = plus - minus
    const double* minus;
    double sign;
  };

  // `storage` keeps the vectors that are not in the factor.
  Expansion(const Factor& factor, Index constraints, Terms& storage, Team& team);

  // Terms whose vector is zero are left out. If G' A G is semidefinite, all terms have one sign.
  void expand(const Constraint& constraint, const Form& form);

  const std::vector<Term>& terms() const { return terms_; }
  // The sum of the absolute eigenvalues of G' A G.
  double size() const;

 private:
  void add_difference(Index row, Index other, double sign);
  void add_entry(Index row, Index column);
  void add_triplet(Index anchor, Index near, Index far);
  void add_trace();
  void add_form(const LowRankForm& form);
  void add_form(const DenseForm& form);
  void add_form(const SparseForm& form);
  void add_form(std::monostate /*none*/) {}
  void add_symmetric_product(const Vector& u, const Vector& v);
  template <class Core>
  void add_congruence(Matrix rows, const Core& core, double core_norm);
  void add_vector(const ConstVectorRef& vector, double sign);
  void add(const Term& term);
  Vector vector_of(const Term& term) const;

  const Factor& factor_;
  Terms& storage_;
  Team& team_;
  const double* copied_rows_ = nullptr;
  std::vector<Term> terms_;
  Vector first_;  // Work space.
  Vector second_;
};

}  // namespace bregkern

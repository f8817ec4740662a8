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
  Expansion(const Factor& factor, Index constraints, Terms& storage);

  // Terms whose vector is zero are left out.
  void expand(const Constraint& constraint, const Batch& batch);

  const std::vector<Term>& terms() const { return terms_; }
  // The sum of the absolute eigenvalues of G' A G.
  double size() const;

 private:
  void add_difference(Index row, Index other, double sign);
  void add(const Term& term);

  const Factor& factor_;
  Terms& storage_;
  const double* copied_rows_ = nullptr;
  std::vector<Term> terms_;
};

}  // namespace bregkern

#include "solver/expansion.hpp"

#include <cmath>

namespace bregkern {

Expansion::Expansion(const Factor& factor, Index constraints, Terms& storage) : factor_(factor), storage_(storage) {
  // Rows scattered in memory are copied once, or their differences are stored: whichever is smaller.
  if (factor.row_data(0) != nullptr || constraints < factor.rows()) return;
  auto rows = storage.allocate(factor.rows());
  for (Index first = 0; first < factor.rows(); first += panel_width) {
    factor.copy_rows(first, rows.middleCols(first, std::min(panel_width, factor.rows() - first)));
  }
  copied_rows_ = rows.data();
}

void Expansion::expand(const Constraint& constraint, const Batch& /*batch*/) {
  terms_.clear();
  add_difference(constraint.i, constraint.j, 1);
}

void Expansion::add_difference(Index row, Index other, double sign) {
  if (copied_rows_ != nullptr) {
    add({copied_rows_ + row * factor_.columns(), copied_rows_ + other * factor_.columns(), sign});
  } else if (const double* data = factor_.row_data(row)) {
    add({data, factor_.row_data(other), sign});
  } else {
    auto difference = storage_.allocate(1);
    factor_.subtract_rows(row, other, difference.col(0));
    add({difference.data(), storage_.zero(), sign});
  }
}

void Expansion::add(const Term& term) {
  constexpr double negligible = 1e-100;  // Its square would underflow in the solver.
  for (Index at = 0; at < factor_.columns(); ++at) {
    if (std::abs(term.plus[at] - term.minus[at]) > negligible) return terms_.push_back(term);
  }
}

double Expansion::size() const {
  const Index dimension = factor_.columns();
  double sum = 0;
  for (const Term& term : terms_) {
    sum += (Vector::Map(term.plus, dimension) - Vector::Map(term.minus, dimension)).squaredNorm();
  }
  return sum;
}

}  // namespace bregkern

#include "solver/expansion.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/products.hpp"

namespace bregkern {

Expansion::Expansion(const Factor& factor, Index constraints, Terms& storage, Team& team)
    : factor_(factor), storage_(storage), team_(team), first_(factor.columns()), second_(factor.columns()) {
  // Rows scattered in memory are copied once, or their differences are stored: whichever is smaller.
  if (factor.row_data(0) != nullptr || constraints < factor.rows()) return;
  auto rows = storage.allocate(factor.rows());
  factor.write(view_of<MutableView>(rows.data(), factor.rows(), factor.columns(), factor.columns(), 1));
  copied_rows_ = rows.data();
}

void Expansion::expand(const Constraint& constraint, const Form& form) {
  terms_.clear();
  switch (constraint.kind) {
    case Kind::distance:
      return add_difference(constraint.i, constraint.j, 1);
    case Kind::entry:
      return add_entry(constraint.i, constraint.j);
    case Kind::triplet:
      return add_triplet(constraint.i, constraint.j, constraint.k);
    case Kind::trace:
      return add_trace();
    case Kind::matrix:
      return std::visit([this](const auto& content) { add_form(content); }, form);
  }
}

void Expansion::add_difference(Index row, Index other, double sign) {
  if (copied_rows_ != nullptr) {
    add({copied_rows_ + row * factor_.columns(), copied_rows_ + other * factor_.columns(), sign});
  } else if (const double* data = factor_.row_data(row)) {
    add({data, factor_.row_data(other), sign});
  } else {
    factor_.subtract_rows(row, other, first_);
    add_vector(first_, sign);
  }
}

void Expansion::add_entry(Index row, Index column) {
  factor_.copy_rows(row, first_);
  factor_.copy_rows(column, second_);
  add_symmetric_product(first_, second_);
}

// a a' - b b' is the symmetric product of a - b and a + b, which shows when one term is enough.
void Expansion::add_triplet(Index anchor, Index near, Index far) {
  factor_.subtract_rows(far, near, first_);
  factor_.subtract_rows(anchor, far, second_);
  second_ = first_ + 2 * second_;
  if (std::abs(first_.dot(second_)) >= (1 - 8 * epsilon) * first_.norm() * second_.norm()) {
    return add_symmetric_product(first_, second_);
  }
  add_difference(anchor, near, 1);
  add_difference(anchor, far, -1);
}

void Expansion::add_trace() {
  const Eigensystem& spectrum = factor_.spectrum(team_);
  for (Index at = 0; at < spectrum.values.size(); ++at) {
    add_vector(std::sqrt(spectrum.values[at]) * spectrum.vectors.col(at), 1);
  }
}

void Expansion::add_form(const LowRankForm& form) {
  Matrix rows = Matrix::Zero(factor_.columns(), form.vectors.cols());  // G' Z
  Matrix magnitudes = rows;
  Matrix panel;
  for (Index first = 0; first < factor_.rows(); first += panel_width) {
    panel.resize(factor_.columns(), std::min(panel_width, factor_.rows() - first));
    factor_.copy_rows(first, panel);
    rows.noalias() += panel * form.vectors.middleRows(first, panel.cols());
    magnitudes.noalias() += panel.cwiseAbs() * form.vectors.middleRows(first, panel.cols()).cwiseAbs();
  }
  // What is left of a sum that cancels, as 1' G does for a centred G, is rounding and not a direction.
  rows = (rows.array().abs() > 1e-13 * magnitudes.array()).select(rows, 0);
  rows *= form.scales.cwiseAbs().cwiseSqrt().asDiagonal();
  if (rows.cols() == 1) return add_vector(rows.col(0), form.scales[0] < 0 ? -1 : 1);
  add_congruence(std::move(rows), Vector(form.scales.cwiseSign()).asDiagonal(), 1);
}

void Expansion::add_form(const DenseForm& form) {
  Matrix rows(factor_.columns(), factor_.rows());
  factor_.copy_rows(0, rows);
  add_congruence(std::move(rows), form.matrix, form.matrix.cwiseAbs().colwise().sum().maxCoeff());
}

void Expansion::add_form(const SparseForm& form) {
  if (form.rows.empty()) return;
  Matrix rows(factor_.columns(), form.matrix.rows());
  for (Index at = 0; at < rows.cols(); ++at) factor_.copy_rows(form.rows[at], rows.col(at));
  add_congruence(std::move(rows), form.matrix, (form.matrix.cwiseAbs() * Vector::Ones(form.matrix.cols())).maxCoeff());
}

// (u v' + v u') / 2 = p p' - m m', where p and m are half the sum and difference of u and v brought to one length.
void Expansion::add_symmetric_product(const Vector& u, const Vector& v) {
  const double balance = std::sqrt(v.norm() / u.norm());
  if (!(balance > 0 && balance < infinity)) return;
  for (const double sign : {1.0, -1.0}) {
    const Vector half = (balance * u + sign / balance * v) / 2;
    if ((half.array().abs() > 8 * epsilon * balance * u.array().abs()).any()) add_vector(half, sign);
  }
}

// rows * core * rows', by its eigenvectors. Scaling the rows first keeps small columns of G from counting as noise.
template <class Core>
void Expansion::add_congruence(Matrix rows, const Core& core, double core_norm) {
  const Vector lengths = rows.rowwise().norm();
  rows = (lengths.array() > 0).select(lengths.cwiseInverse(), 0).asDiagonal() * rows;
  std::optional<Matrix> basis;
  if (rows.cols() < rows.rows()) {
    const Qr span(std::move(rows));
    basis = span.q();
    rows = span.r();
  }
  const Eigensystem system = eigensystem(Matrix(rows * core) * rows.transpose());
  const double noise = 32 * epsilon * (system.values.lpNorm<Eigen::Infinity>() + core_norm * std::sqrt(lengths.size()));
  const Matrix vectors = lengths.asDiagonal() * (basis ? product(*basis, system.vectors, team_) : system.vectors);
  for (Index at = 0; at < vectors.cols(); ++at) {
    const double value = system.values[at];
    if (std::abs(value) > noise) add_vector(std::sqrt(std::abs(value)) * vectors.col(at), value < 0 ? -1 : 1);
  }
}

void Expansion::add_vector(const ConstVectorRef& vector, double sign) {
  auto stored = storage_.allocate(1);
  stored = vector;
  add({stored.data(), storage_.zero(), sign});
}

void Expansion::add(const Term& term) {
  constexpr double negligible = 1e-100;  // Its square would underflow in the solver.
  for (Index at = 0; at < factor_.columns(); ++at) {
    if (std::abs(term.plus[at] - term.minus[at]) > negligible) return terms_.push_back(term);
  }
}

Vector Expansion::vector_of(const Term& term) const {
  return Vector::Map(term.plus, factor_.columns()) - Vector::Map(term.minus, factor_.columns());
}

double Expansion::size() const {
  if (terms_.size() == 2 && terms_[0].sign != terms_[1].sign) {
    const Vector a = vector_of(terms_[0]);
    const Vector b = vector_of(terms_[1]);
    return (a - b).norm() * (a + b).norm();
  }
  Matrix vectors(factor_.columns(), terms_.size());
  Vector signs(terms_.size());
  for (Index at = 0; at < signs.size(); ++at) {
    vectors.col(at) = vector_of(terms_[at]);
    signs[at] = terms_[at].sign;
  }
  if (signs.minCoeff() == signs.maxCoeff()) return vectors.squaredNorm();
  const Matrix r = Qr(std::move(vectors)).r();
  return eigenvalues(r * signs.asDiagonal() * r.transpose()).lpNorm<1>();
}

}  // namespace bregkern

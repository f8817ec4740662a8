#include "support/dense.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <Eigen/SVD>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

namespace testing {
namespace {

// The divergences, numbered as in the C API: LogDet, von Neumann, Frobenius.
double phi(int form, double x) {
  if (form == 0) return -std::log(x);
  if (form == 1) return x > 0 ? x * std::log(x) - x : 0;
  return x * x / 2;
}

double phi_slope(int form, double x) {
  if (form == 0) return -1 / x;
  return form == 1 ? std::log(x) : x;
}

double phi_conjugate(int form, double slope) {
  if (form == 0) return slope < 0 ? -1 - std::log(-slope) : hard;
  return form == 1 ? std::exp(slope) : slope * slope / 2;
}

struct Penalty {
  int form;
  double weight;
  double unit;  // Of a violation.
};

Penalty penalty_of(const Task& task, const Rule& rule) {
  const Matrix a = reduced(rule, task.g);
  const bool positive_kind = rule.kind == Kind::distance || rule.kind == Kind::vector || rule.kind == Kind::trace ||
                             (rule.kind == Kind::entry && rule.i == rule.j);
  const Vector spectrum = positive_kind ? Vector::Constant(1, a.trace()) : eigenvalues(a);
  const bool semidefinite = positive_kind || (rule.kind == Kind::matrix && spectrum[0] > -1e-10 * largest(spectrum));
  if (semidefinite && rule.bound > 0) return {task.divergence, rule.weight, rule.bound};
  const double size = rule.kind == Kind::triplet && rule.bound != 0 ? std::abs(rule.bound) : spectrum.cwiseAbs().sum();
  return {2, rule.weight * std::pow(size, task.divergence - 2), std::max(size, std::abs(rule.bound))};
}

}  // namespace

Matrix reduced(const Rule& rule, const Matrix& g) {
  const auto outer = [](const Vector& v) -> Matrix { return v * v.transpose(); };
  switch (rule.kind) {
    case Kind::distance:
      return outer(g.row(rule.i) - g.row(rule.j));
    case Kind::entry:
      return (g.row(rule.i).transpose() * g.row(rule.j) + g.row(rule.j).transpose() * g.row(rule.i)) / 2;
    case Kind::triplet:
      return outer(g.row(rule.i) - g.row(rule.j)) - outer(g.row(rule.i) - g.row(rule.k));
    case Kind::trace:
      return g.transpose() * g;
    case Kind::vector:
      return outer(g.transpose() * rule.a);
    default:
      return g.transpose() * rule.a * g;
  }
}

double attained(const Rule& rule, const Matrix& g, const Matrix& b) {
  if (rule.kind == Kind::distance) return ((g.row(rule.i) - g.row(rule.j)) * b).squaredNorm();
  return reduced(rule, g * b).trace();
}

double size_of(const Rule& rule, const Matrix& g) { return eigenvalues(reduced(rule, g)).cwiseAbs().sum(); }

double comparable_weight(const Task& task, const Rule& rule, double weight) {
  return weight * std::pow(median_eigenvalue(task.g) / size_of(rule, task.g), task.divergence);
}

Matrix range_of(const Matrix& g) {
  const Eigen::JacobiSVD<Matrix> svd(g, Eigen::ComputeThinU);
  return svd.matrixU().leftCols((svd.singularValues().array() > 1e-13 * svd.singularValues()[0]).count());
}

double median_eigenvalue(const Matrix& g) {
  const Vector values = Eigen::JacobiSVD<Matrix>(g).singularValues();
  const Index rank = (values.array() > 1e-13 * values[0]).count();
  return (std::pow(values[(rank - 1) / 2], 2) + std::pow(values[rank / 2], 2)) / 2;
}

Audit audit(const Task& task, const Matrix& b, const Vector& y) {
  // K0 = U diag(prior) U' and K = U X U'. LogDet does not depend on the basis, so there U = G serves.
  const int form = task.divergence;
  Matrix u = task.g;
  Matrix root = b;
  Vector prior = Vector::Ones(u.cols());
  if (form != 0) {
    const Eigen::JacobiSVD<Matrix> svd(task.g, Eigen::ComputeThinU);
    const Index rank = (svd.singularValues().array() > 1e-13 * svd.singularValues()[0]).count();
    u = svd.matrixU().leftCols(rank);
    root = u.transpose() * task.g * b;
    prior = svd.singularValues().head(rank).array().square();
  }
  const Vector slopes = prior.unaryExpr([&](double x) { return phi_slope(form, x); });
  const double constant = slopes.unaryExpr([&](double slope) { return phi_conjugate(form, slope); }).sum();
  Audit result{constant - slopes.dot(root.rowwise().squaredNorm()), constant, 0,
               1e-13 * (std::abs(constant) + prior.sum())};
  const Vector singular_values = Eigen::BDCSVD<Matrix>(root).singularValues();
  for (const double value : singular_values) result.objective += phi(form, value * value);

  Matrix theta = slopes.asDiagonal();
  for (std::size_t at = 0; at < task.rules.size(); ++at) {
    const Rule& rule = task.rules[at];
    const double multiplier = y[static_cast<Index>(at)];
    const Penalty penalty = penalty_of(task, rule);
    const double value = attained(rule, task.g, b);
    const bool met = rule.relation * (value - rule.bound) < 0 || value == rule.bound;
    if (rule.relation * multiplier < 0) result.dual = -hard;
    theta -= multiplier * reduced(rule, u);
    if (rule.weight == hard) {
      result.dual -= multiplier * rule.bound;
      if (!met) result.violation = std::max(result.violation, std::abs(value - rule.bound) / penalty.unit);
      continue;
    }
    const double slope = phi_slope(penalty.form, rule.bound);
    const double at_bound = phi_conjugate(penalty.form, slope);
    if (!met) result.objective += penalty.weight * (phi(penalty.form, value) + at_bound - slope * value);
    result.dual += penalty.weight * (at_bound - phi_conjugate(penalty.form, slope + multiplier / penalty.weight));
  }
  for (const double value : eigenvalues(theta))
    result.dual -= phi_conjugate(form, form == 2 ? std::max(value, 0.0) : value);
  return result;
}

Vector eigenvalues(const Matrix& symmetric) {
  return Eigen::SelfAdjointEigenSolver<Matrix>(symmetric, Eigen::EigenvaluesOnly).eigenvalues();
}

Matrix spectral_function(const Matrix& symmetric, double (*function)(double)) {
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(symmetric);
  const Matrix scaled = solver.eigenvectors() * solver.eigenvalues().unaryExpr(function).asDiagonal();
  return scaled * solver.eigenvectors().transpose();
}

Matrix orthonormal_columns(const Matrix& matrix) {
  return Eigen::HouseholderQR<Matrix>(matrix).householderQ() * Matrix::Identity(matrix.rows(), matrix.cols());
}

Matrix Generator::normal(Index rows, Index columns) {
  std::normal_distribution<double> distribution;
  Matrix result(rows, columns);
  for (double& entry : result.reshaped()) entry = distribution(engine_);
  return result;
}

Matrix Generator::symmetric(Index size) {
  const Matrix any = normal(size, size);
  return (any + any.transpose()) / 2;
}

Task Generator::pair_task(Index rows, Index columns, Index count, double weight) {
  Task task{normal(rows, columns)};
  for (Index at = 0; at < count; ++at) {
    const Index i = below(rows);
    const Index j = (i + 1 + below(rows - 1)) % rows;
    const double now = (task.g.row(i) - task.g.row(j)).squaredNorm();
    const bool nearer = at % 2 == 0;
    task.rules.push_back(distance(i, j, nearer ? BK_AT_MOST : BK_AT_LEAST,
                                  now * (nearer ? uniform(0.5, 1.1) : uniform(0.9, 2)), weight));
  }
  return task;
}

Rule Generator::rule(Kind kind, Index rows) {
  const Index i = below(rows);
  const Index step = 1 + below(rows - 2);
  Rule result{kind, i, (i + step) % rows, static_cast<bk_relation>(below(3) - 1), 0, hard, (i + step + 1) % rows};
  if (kind == Kind::entry && below(3) == 0) result.j = i;
  if (kind == Kind::vector) result.a = normal(rows, 1);
  if (kind == Kind::matrix) {
    const Matrix root = normal(rows, 1 + below(12));
    result.a = below(2) == 0 ? symmetric(rows) : Matrix(root * root.transpose());
  }
  return result;
}

Task Generator::planted_task(bk_divergence divergence, const Matrix& g, Index count, double room, bool only_distances) {
  Task task{g, {}, divergence};
  const Index size = g.cols();
  // Any B would do, but one that acts on the left of G's singular values keeps every direction's own scale.
  const Eigen::JacobiSVD<Matrix> svd(g, Eigen::ComputeThinU);
  const Matrix mixing = spectral_function(symmetric(size) / std::sqrt(size) / 2, [](double x) { return std::exp(x); });
  const Index thin = svd.singularValues().size();
  const Matrix planted = svd.matrixU() * svd.singularValues().asDiagonal() * mixing.topLeftCorner(thin, thin);
  Index equalities = 0;
  for (Index at = 0; at < count; ++at) {
    Rule next = rule(only_distances ? Kind::distance : static_cast<Kind>(below(6)), g.rows());
    if (next.relation == BK_EQUAL && ++equalities > size) next.relation = BK_AT_MOST;
    const double value = reduced(next, planted).trace();
    next.bound = value + next.relation * room * std::abs(value);
    task.rules.push_back(next);
  }
  return task;
}

Matrix read_csv(const std::string& path) {
  std::ifstream file(path);
  std::vector<double> values;
  Index rows = 0;
  for (std::string line; std::getline(file, line); ++rows) {
    std::istringstream fields(line);
    for (std::string field; std::getline(fields, field, ',');) values.push_back(std::stod(field));
  }
  if (rows == 0) throw std::runtime_error("cannot read " + path);
  return Matrix::Map(values.data(), static_cast<Index>(values.size()) / rows, rows).transpose();
}

}  // namespace testing

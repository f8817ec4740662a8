#include "divergence/von_neumann_projector.hpp"

#include <utility>
#include <vector>

#include "linalg/products.hpp"
#include "linalg/secular_kernels.hpp"

namespace bregkern {
namespace {

// The value is the sum of A_qq e^t_q, and its slope minus the sum of A_pq^2 (e^t_p - e^t_q) / (t_p - t_q).
// upper_column(q, out) gives A's column q down to the diagonal, in the coordinates of the eigenvectors.
template <class Column>
Response response(const Vector& exponents, const Column& upper_column) {
  const Index size = exponents.size();
  Eigen::MatrixX3d padded = Eigen::MatrixX3d::Zero(size + spare_elements, 3);
  padded.col(0).head(size) = exponents;
  padded.col(1).head(size) = exponentials(exponents);
  Response sums{0, 0};
  for (Index q = 0; q < size; ++q) {
    upper_column(q, padded.col(2).head(q + 1));
    sums.value += padded(q, 2) * padded(q, 1);
    sums.slope -= square(padded(q, 2)) * padded(q, 1) +
                  2 * secular_kernels().exponential_slopes(q, &padded(0, 0), &padded(0, 1), &padded(0, 2));
  }
  return sums;
}

}  // namespace

// A constraint's matrix in those coordinates: rows' diag(coefficients) rows.
struct VonNeumannProjector::Rotated {
  Matrix rows;
  Vector coefficients;

  double norm() const { return coefficients.cwiseAbs().dot(rows.rowwise().squaredNorm()); }
  double value(const Vector& exponents) const { return coefficients.dot(rows.cwiseAbs2() * exponentials(exponents)); }

  Response respond(const Vector& exponents) const {
    const Matrix weighted = rows.transpose() * coefficients.asDiagonal();
    return response(exponents, [&](Index q, VectorRef column) {
      column = weighted.col(0).head(q + 1) * rows(0, q);
      for (Index term = 1; term < rows.rows(); ++term) column += weighted.col(term).head(q + 1) * rows(term, q);
    });
  }
};

// log X - step A, as the step varies.
class VonNeumannProjector::Path {
 public:
  virtual ~Path() = default;
  virtual double norm() const = 0;  // At least that of A.
  virtual Response at(double step) = 0;
  // Moves X to the step last asked about.
  virtual void accept() = 0;
};

class VonNeumannProjector::TracePath final : public Path {
 public:
  TracePath(Vector& exponents, double scale) : exponents_(exponents), scale_(scale) {}
  double norm() const override { return scale_; }
  Response at(double step) override {
    moved_ = exponents_.array() - step * scale_;
    const double value = scale_ * exponentials(moved_).sum();
    return {value, -scale_ * value};
  }
  void accept() override { exponents_ = moved_; }

 private:
  Vector& exponents_;
  double scale_;
  Vector moved_;
};

class VonNeumannProjector::LowRankPath final : public Path {
 public:
  LowRankPath(Eigensystem& logarithm, Rotated constraint, ProductMethod method, Team& team)
      : logarithm_(logarithm), constraint_(std::move(constraint)), method_(method), team_(team) {}
  double norm() const override { return constraint_.norm(); }
  Response at(double step) override {
    updates_.clear();
    Rotated moved = constraint_;
    for (Index term = 0; step != 0 && term < moved.rows.rows(); ++term) {
      RankOneUpdate update(exponents(), moved.rows.row(term), -step * moved.coefficients[term], team_);
      update.apply(moved.rows, team_);
      updates_.push_back(std::move(update));
    }
    return moved.respond(exponents());
  }
  void accept() override {
    for (const RankOneUpdate& update : updates_) update.apply(logarithm_.vectors, team_, method_);
    logarithm_.values = exponents();
  }

 private:
  const Vector& exponents() const { return updates_.empty() ? logarithm_.values : updates_.back().values(); }

  Eigensystem& logarithm_;
  Rotated constraint_;
  ProductMethod method_;
  Team& team_;
  std::vector<RankOneUpdate> updates_;
};

class VonNeumannProjector::DensePath final : public Path {
 public:
  DensePath(Eigensystem& logarithm, const Rotated& constraint, Team& team)
      : logarithm_(logarithm),
        norm_(constraint.norm()),
        constraint_(constraint.rows.transpose() * constraint.coefficients.asDiagonal() * constraint.rows),
        team_(team) {}
  double norm() const override { return norm_; }
  Response at(double step) override {
    if (step == 0) return dense_response(constraint_, logarithm_.values);
    Matrix moved = -step * constraint_;
    moved.diagonal() += logarithm_.values;
    moved_ = eigensystem(std::move(moved));
    return dense_response(product(moved_.vectors.transpose(), product(constraint_, moved_.vectors, team_), team_),
                          moved_.values);
  }
  void accept() override { logarithm_ = {moved_.values, product(logarithm_.vectors, moved_.vectors, team_)}; }

 private:
  static Response dense_response(const Matrix& constraint, const Vector& exponents) {
    return response(exponents, [&](Index q, VectorRef column) { column = constraint.col(q).head(q + 1); });
  }

  Eigensystem& logarithm_;
  double norm_;
  Matrix constraint_;
  Team& team_;
  Eigensystem moved_;
};

void VonNeumannProjector::project(const std::int32_t* order, Index count, Vector& multipliers, Residuals& residuals,
                                  Team& team) {
  constexpr Index most_updates = 8;  // More rank-one updates than this cost more than a fresh eigendecomposition.
  const Terms& terms = problem_.terms;
  for (Index at = 0; at < count; ++at) {
    const Index constraint = order[at];
    const Bound& bound = problem_.bounds[constraint];
    double& multiplier = multipliers[constraint];
    if (bound.on_trace) {
      follow(TracePath(logarithm_.values, problem_.trace_scale(constraint)), bound, multiplier, residuals);
      continue;
    }
    Rotated rotated{product(terms.vectors(constraint).transpose(), logarithm_.vectors, team),
                    terms.coefficients(constraint)};
    if (multiplier == 0 && bound.met_by(rotated.value(logarithm_.values))) continue;
    if (terms.count(constraint) <= most_updates) {
      follow(LowRankPath(logarithm_, std::move(rotated), method_, team), bound, multiplier, residuals);
    } else {
      follow(DensePath(logarithm_, rotated, team), bound, multiplier, residuals);
    }
  }
}

void VonNeumannProjector::follow(Path&& path, const Bound& bound, double& multiplier, Residuals& residuals) const {
  const Response before = path.at(0);
  // No useful step moves an eigenvalue of log X much farther than they are spread.
  const double reach = (200 + logarithm_.values.maxCoeff() - logarithm_.values.minCoeff()) / path.norm();
  Index evaluations = 1;
  const double step = projection_step({bound, multiplier, reach, reach, tolerance_}, before, [&](double trial) {
    ++evaluations;
    return path.at(trial);
  });
  residuals.record(bound, multiplier, before, step);
  if (step == 0) return;
  path.accept();
  multiplier += step;
  residuals.searches.add({1, evaluations});
}

}  // namespace bregkern

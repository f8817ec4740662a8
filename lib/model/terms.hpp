#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "linalg/buffer.hpp"
#include "model/model.hpp"

namespace bregkern {

// R, of a semidefinite X = R' R.
struct Root {
  enum class Shape { identity, lower, full };

  void apply(Matrix& vectors) const;

  Shape shape;
  Matrix matrix;
};

// The constraint matrices in r x r form, each a sum of rank-one terms: A_i = sum of coefficient v v'.
// A vector is the difference of two arrays, so that a distance constraint needs no storage beside the factor.
class Terms {
 public:
  explicit Terms(Index dimension);

  void reserve(Index constraints);
  // Room for vectors, which lasts as long as these terms.
  Eigen::Map<Matrix> allocate(Index vectors);
  const double* zero() const { return zero_; }
  // Adds a term to the constraint being built.
  void add(const double* plus, const double* minus, double coefficient);
  void end_constraint();
  // Adds a whole constraint, with a copy of its vectors.
  void add_constraint(const Matrix& vectors, const Vector& coefficients);

  Index dimension() const { return dimension_; }
  Index size() const { return static_cast<Index>(terms_.size()); }
  Index constraints() const { return static_cast<Index>(starts_.size()) - 1; }
  Index first(Index constraint) const { return starts_[constraint]; }
  Index count(Index constraint) const { return starts_[constraint + 1] - starts_[constraint]; }
  void fetch_position(Index constraint) const { prefetch(&starts_[constraint]); }
  double coefficient(Index term) const { return terms_[term].coefficient; }

  // The vectors of the terms from `first` on.
  void gather(Index first, MatrixRef vectors) const;

  Matrix vectors(Index constraint) const;
  Vector coefficients(Index constraint) const;
  // +1 or -1 if the constraint has terms and they all have that sign, otherwise 0.
  double common_sign(Index constraint) const;

  // visit(first term, R v as columns), for all terms a panel at a time, from several threads.
  template <class Visit>
  void for_each_image(const Root& root, Team& team, const Visit& visit) const {
    const int parts =
        team.parts_for(work(size(), dimension_, root.shape == Root::Shape::identity ? 8 : 8 + dimension_));
    std::vector<Matrix> panels(parts);
    team.panels(parts, size(), panel_width, [&](int part, Index first, Index count) {
      panels[part].resize(dimension_, count);
      gather(first, panels[part]);
      root.apply(panels[part]);
      visit(first, panels[part]);
    });
  }

  // tr(X A_i) for each constraint.
  Vector values(const Root& root, Team& team) const;
  Vector traces(const Matrix& symmetric, Team& team) const;
  // For each constraint, the sum of its terms' numbers times their coefficients.
  Vector sums(const Vector& by_term) const;
  // The sum of y_i A_i.
  Matrix combine(const Vector& multipliers, Team& team) const;
  // Some of the constraints, on the same vectors, so that these terms must outlive them.
  Terms selection(const std::vector<Index>& chosen) const;
  // The same constraints on these vectors, one for each term.
  Terms with_vectors(const ConstMatrixRef& vectors) const;
  // The same constraints on the vectors map * v, less those that keep no more than `vanishing` of their length.
  Terms transformed(const Matrix& map, double vanishing, Team& team) const;

 private:
  struct Term {
    const double* plus;
    const double* minus;
    double coefficient;
  };

  void write_vector(Index term, double scale, double* result) const;

  Index dimension_;
  std::vector<Term> terms_;
  std::vector<std::int32_t> starts_{0};
  std::vector<Buffer<double>> storage_;
  double* free_ = nullptr;
  Index free_vectors_ = 0;
  const double* zero_;
};

}  // namespace bregkern

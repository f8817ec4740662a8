#include "model/terms.hpp"

#include <array>
#include <cmath>

#include "linalg/error.hpp"
#include "linalg/point_kernels.hpp"
#include "linalg/products.hpp"
#include "model/limits.hpp"

namespace bregkern {

void Root::apply(Matrix& vectors) const {
  if (shape == Shape::lower) multiply_by_lower(matrix, vectors);
  if (shape == Shape::full) vectors = matrix * vectors;
}

Terms::Terms(Index dimension) : dimension_(dimension), zero_(allocate(1).setZero().data()) {}

void Terms::reserve(Index constraints) {
  terms_.reserve(constraints);
  starts_.reserve(constraints + 1);
  advise_huge_pages(terms_.data(), sizeof(Term) * constraints);
}

Eigen::Map<Matrix> Terms::allocate(Index vectors) {
  if (vectors > free_vectors_) {
    const Index room = std::max(vectors, size() / 4);
    free_ = storage_.emplace_back(room * dimension_).data();
    free_vectors_ = room;
  }
  free_vectors_ -= vectors;
  free_ += vectors * dimension_;
  return {free_ - vectors * dimension_, dimension_, vectors};
}

void Terms::add(const double* plus, const double* minus, double coefficient) {
  terms_.push_back({plus, minus, coefficient});
}

void Terms::end_constraint() {
  require<TooLarge>(size() <= max_count, "the ranks of the constraints add up to more than the limit of ", max_count);
  starts_.push_back(static_cast<std::int32_t>(size()));
}

void Terms::add_constraint(const Matrix& vectors, const Vector& coefficients) {
  auto stored = allocate(vectors.cols());
  stored = vectors;
  for (Index at = 0; at < stored.cols(); ++at) add(stored.col(at).data(), zero_, coefficients[at]);
  end_constraint();
}

void Terms::write_vector(Index term, double scale, double* result) const {
  constexpr Index lead = 4;
  if (term + lead < size()) {
    prefetch_row(terms_[term + lead].plus, dimension_);
    prefetch_row(terms_[term + lead].minus, dimension_);
  }
  point_kernels().scaled_difference(dimension_, scale, terms_[term].plus, terms_[term].minus, result);
}

void Terms::gather(Index first, MatrixRef vectors) const {
  for (Index at = 0; at < vectors.cols(); ++at) write_vector(first + at, 1, vectors.col(at).data());
}

Matrix Terms::vectors(Index constraint) const {
  Matrix result(dimension_, count(constraint));
  gather(first(constraint), result);
  return result;
}

Vector Terms::coefficients(Index constraint) const {
  return Vector::NullaryExpr(count(constraint), [&](Index at) { return coefficient(first(constraint) + at); });
}

double Terms::common_sign(Index constraint) const {
  Index negatives = 0;
  for (Index term = first(constraint); term < first(constraint + 1); ++term) negatives += coefficient(term) < 0 ? 1 : 0;
  return (negatives == 0 ? 1 : 0) - (negatives == count(constraint) ? 1 : 0);
}

Vector Terms::values(const Root& root, Team& team) const {
  Vector squares(size());
  for_each_image(root, team, [&](Index first, const Matrix& images) {
    squares.segment(first, images.cols()) = column_dots(images, images);
  });
  return sums(squares);
}

// v' M v = 2 v' L v, where L is the lower triangle of M with half its diagonal.
Vector Terms::traces(const Matrix& symmetric, Team& team) const {
  Matrix lower = 2 * symmetric;
  lower.diagonal() /= 2;
  Vector forms(size());
  const int parts = team.parts_for(work(size(), dimension_, 8 + dimension_));
  team.panels(parts, size(), panel_width, [&](int, Index first, Index count) {
    Matrix vectors(dimension_, count);
    gather(first, vectors);
    Matrix images = vectors;
    multiply_by_lower(lower, images);
    forms.segment(first, count) = column_dots(images, vectors);
  });
  return sums(forms);
}

Vector Terms::sums(const Vector& by_term) const {
  Vector sums = Vector::Zero(constraints());
  for (Index constraint = 0; constraint < constraints(); ++constraint) {
    for (Index term = first(constraint); term < first(constraint + 1); ++term) {
      sums[constraint] += coefficient(term) * by_term[term];
    }
  }
  return sums;
}

Matrix Terms::combine(const Vector& multipliers, Team& team) const {
  const int parts = parts_for_sum(dimension_, size(), team);
  std::vector<Matrix> sums(parts);
  team.split(parts, constraints(), [&](int part, Index begin, Index count) {
    sums[part].setZero(dimension_, dimension_);
    // The BLAS adds outer products of one sign at a time, so positive and negative terms queue separately.
    const Index width = std::min(panel_width, size());
    std::array<Matrix, 2> queues{Matrix(dimension_, width), Matrix(dimension_, width)};
    std::array<Index, 2> lengths{};
    const auto flush = [&](int negative) {
      add_outer_products(sums[part], negative == 0 ? 1 : -1, queues[negative].leftCols(lengths[negative]));
      lengths[negative] = 0;
    };
    for (Index constraint = begin; constraint < begin + count; ++constraint) {
      if (multipliers[constraint] == 0) continue;
      for (Index at = first(constraint); at < first(constraint + 1); ++at) {
        const double weight = multipliers[constraint] * coefficient(at);
        const int negative = weight < 0 ? 1 : 0;
        write_vector(at, std::sqrt(std::abs(weight)), queues[negative].col(lengths[negative]++).data());
        if (lengths[negative] == width) flush(negative);
      }
    }
    flush(0);
    flush(1);
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  mirror_lower_triangle(sums[0]);
  return std::move(sums[0]);
}

Terms Terms::selection(const std::vector<Index>& chosen) const {
  Terms result(dimension_);
  result.reserve(static_cast<Index>(chosen.size()));
  for (const Index constraint : chosen) {
    result.terms_.insert(result.terms_.end(), terms_.begin() + first(constraint),
                         terms_.begin() + first(constraint + 1));
    result.end_constraint();
  }
  return result;
}

Terms Terms::with_vectors(const ConstMatrixRef& vectors) const {
  Terms result(vectors.rows());
  auto stored = result.allocate(size());
  stored = vectors;
  for (Index term = 0; term < size(); ++term) result.add(stored.col(term).data(), result.zero_, coefficient(term));
  result.starts_ = starts_;
  return result;
}

Terms Terms::transformed(const Matrix& map, double vanishing, Team& team) const {
  Terms result(map.rows());
  result.reserve(constraints());
  auto stored = result.allocate(size());
  std::vector<char> kept(size());
  team.panels(team.parts_for(work(size(), map.size())), size(), panel_width, [&](int, Index begin, Index count) {
    Matrix panel(dimension_, count);
    gather(begin, panel);
    stored.middleCols(begin, count).noalias() = map * panel;
    for (Index at = 0; at < count; ++at) {
      kept[begin + at] = stored.col(begin + at).norm() > vanishing * panel.col(at).norm() ? 1 : 0;
    }
  });
  for (Index constraint = 0; constraint < constraints(); ++constraint) {
    for (Index term = first(constraint); term < first(constraint + 1); ++term) {
      if (kept[term] != 0) result.add(stored.col(term).data(), result.zero_, coefficient(term));
    }
    result.end_constraint();
  }
  return result;
}

}  // namespace bregkern

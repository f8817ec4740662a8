#include "solver/hessian.hpp"

#include <cmath>
#include <utility>

#include "linalg/products.hpp"

namespace bregkern {
namespace {

constexpr double root_two = 1.4142135623730951;

bool is_uniform(const Matrix& weights) { return (weights.array() == 1).all(); }

// packed = pack(scale * v v')
void pack_outer_product(double scale, const ConstVectorRef& v, double* packed) {
  for (Index q = 0; q < v.size(); packed += v.size() - q++) {
    const double along = root_two * scale * v[q];
    for (Index p = q; p < v.size(); ++p) packed[p - q] = along * v[p];
    packed[0] = scale * square(v[q]);
  }
}

Matrix dense_matrix(const Terms& terms, Index constraint) {
  const Matrix vectors = terms.vectors(constraint);
  return vectors * terms.coefficients(constraint).asDiagonal() * vectors.transpose();
}

// The chosen constraints' terms as rows, and where each constraint's rows begin.
struct Selection {
  Selection(const Terms& terms, const std::vector<Index>& chosen) {
    for (const Index constraint : chosen) starts.push_back(starts.back() + terms.count(constraint));
    Matrix columns(terms.dimension(), starts.back());
    coefficients.resize(starts.back());
    for (std::size_t at = 0; at < chosen.size(); ++at) {
      terms.gather(terms.first(chosen[at]), columns.middleCols(starts[at], terms.count(chosen[at])));
      coefficients.segment(starts[at], terms.count(chosen[at])) = terms.coefficients(chosen[at]);
    }
    rows = columns.transpose();
    one_each =
        std::all_of(chosen.begin(), chosen.end(), [&](Index constraint) { return terms.count(constraint) == 1; });
  }

  // Adds up each constraint's rows.
  Matrix fold(Matrix by_term) const {
    if (one_each) return by_term;
    Matrix folded(starts.size() - 1, by_term.cols());
    for (Index column = 0; column < folded.cols(); ++column) {
      for (Index at = 0; at < folded.rows(); ++at) {
        folded(at, column) = by_term.col(column).segment(starts[at], starts[at + 1] - starts[at]).sum();
      }
    }
    return folded;
  }

  std::vector<Index> starts{0};
  Matrix rows;
  Vector coefficients;
  bool one_each;
};

}  // namespace

Vector pack(const Matrix& symmetric) {
  const Index size = symmetric.rows();
  Vector packed(triangle_size(size));
  for (Index q = 0, at = 0; q < size; at += size - q++) {
    packed.segment(at, size - q) = root_two * symmetric.col(q).tail(size - q);
    packed[at] = symmetric(q, q);
  }
  return packed;
}

Matrix unpack(const Vector& packed, Index dimension) {
  Matrix symmetric(dimension, dimension);
  for (Index q = 0, at = 0; q < dimension; at += dimension - q++) {
    symmetric.col(q).tail(dimension - q) = packed.segment(at, dimension - q) / root_two;
    symmetric(q, q) = packed[at];
  }
  mirror_lower_triangle(symmetric);
  return symmetric;
}

Vector hessian_diagonal(const Terms& terms, const Matrix& weights, Team& team) {
  const bool uniform = is_uniform(weights);
  Vector norms(terms.size());
  terms.for_each_image({Root::Shape::identity, {}}, team, [&](Index first, const Matrix& vectors) {
    if (uniform) {
      norms.segment(first, vectors.cols()) = column_dots(vectors, vectors);
    } else {
      const Matrix squares = vectors.cwiseAbs2();
      norms.segment(first, vectors.cols()) = column_dots(weights * squares, squares).cwiseSqrt();
    }
  });
  for (Index term = 0; term < terms.size(); ++term) norms[term] = std::copysign(norms[term], terms.coefficient(term));
  return terms.sums(norms).cwiseAbs2();
}

Matrix hessian_block(const Terms& terms, const Matrix& weights, const std::vector<Index>& chosen, Team& team) {
  const Selection selection(terms, chosen);
  const auto size = static_cast<Index>(chosen.size());
  const Index dimension = terms.dimension();
  Matrix block;
  if (is_uniform(weights) && selection.rows.rows() <= 3 * size) {  // Between two terms, H is c c' (v' v')^2.
    block.setZero(selection.rows.rows(), selection.rows.rows());
    add_outer_products(block, selection.rows, team);
    for (Index q = 0; q < block.cols(); ++q) {
      auto column = block.col(q).tail(block.rows() - q).array();
      column = selection.coefficients[q] * selection.coefficients.tail(column.size()).array() * column.square();
    }
    if (selection.one_each) return block;
    mirror_lower_triangle(block);
    return selection.fold(selection.fold(std::move(block)).transpose());
  }
  // H = F F', where F has a column for each entry of the lower triangle. They come a few matrix columns at a time.
  block.setZero(size, size);
  Matrix features(size, std::min(panel_width + dimension, triangle_size(dimension)));
  for (Index q = 0, filled = 0; q < dimension; ++q) {
    Vector scales = (2 * weights.col(q).tail(dimension - q)).cwiseSqrt();
    scales[0] /= root_two;
    const Vector along = selection.coefficients.cwiseProduct(selection.rows.col(q));
    features.middleCols(filled, dimension - q) =
        selection.fold(along.asDiagonal() * selection.rows.rightCols(dimension - q) * scales.asDiagonal());
    filled += dimension - q;
    if (filled >= panel_width || q + 1 == dimension)
      add_outer_products(block, features.leftCols(std::exchange(filled, 0)), team);
  }
  return block;
}

Matrix stiffness_matrix(const Terms& terms, const Vector& stiffness, Team& team) {
  const Index size = triangle_size(terms.dimension());
  return sum_of_outer_products(size, terms.constraints(), team, [&](Index first, MatrixRef features) {
    Vector v(terms.dimension());
    for (Index at = 0; at < features.cols(); ++at) {
      const Index constraint = first + at;
      const double scale = std::sqrt(stiffness[constraint]);
      if (terms.count(constraint) == 1) {
        terms.gather(terms.first(constraint), v);
        pack_outer_product(scale * terms.coefficient(terms.first(constraint)), v, features.col(at).data());
      } else {
        features.col(at) = scale * pack(dense_matrix(terms, constraint));
      }
    }
  });
}

Matrix stiffness_of_squares(const Terms& terms, const Root& rotation, const Vector& stiffness, Team& team) {
  Vector scales(terms.size());
  for (Index at = 0; at < terms.constraints(); ++at) {
    scales.segment(terms.first(at), terms.count(at)).setConstant(std::sqrt(stiffness[at]));
  }
  Matrix sum = sum_of_outer_products(terms.dimension(), terms.size(), team, [&](Index first, MatrixRef squares) {
    Matrix vectors(squares.rows(), squares.cols());
    terms.gather(first, vectors);
    rotation.apply(vectors);
    for (Index at = 0; at < squares.cols(); ++at) {
      squares.col(at) = scales[first + at] * terms.coefficient(first + at) * vectors.col(at).cwiseAbs2();
    }
  });
  mirror_lower_triangle(sum);
  return sum;
}

}  // namespace bregkern

#pragma once

#include <limits>

#include "linalg/eigen.hpp"

namespace bregkern {

using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using MatrixRef = Eigen::Ref<Matrix>;
using VectorRef = Eigen::Ref<Vector>;
using ConstMatrixRef = Eigen::Ref<const Matrix>;
using ConstVectorRef = Eigen::Ref<const Vector>;

// Eigen 3.4's own is copied where it should be moved, and its copy constructor leaks if memory runs out.
struct Sparse : Eigen::SparseMatrix<double> {
  explicit Sparse(Index size = 0) : SparseMatrix(size, size) {}
  Sparse(Sparse&& other) : Sparse() { swap(other); }  // NOLINT(performance-noexcept-move-constructor): it allocates.
  Sparse& operator=(Sparse&& other) noexcept {
    swap(other);
    return *this;
  }
};

// A caller's array, in whatever layout the caller keeps it.
using Strides = Eigen::Stride<Eigen::Dynamic, Eigen::Dynamic>;
using View = Eigen::Map<const Matrix, Eigen::Unaligned, Strides>;
using MutableView = Eigen::Map<Matrix, Eigen::Unaligned, Strides>;

template <class ViewType, class Scalar>
ViewType view_of(Scalar* data, Index rows, Index columns, Index row_stride, Index column_stride) {
  return ViewType(data, rows, columns, Strides(column_stride, row_stride));
}

inline View view_of(const Matrix& matrix) {
  return view_of<View>(matrix.data(), matrix.rows(), matrix.cols(), 1, matrix.rows());
}

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

inline double square(double x) { return x * x; }
inline Index ceiling_ratio(Index value, Index step) { return (value + step - 1) / step; }
inline Index round_up(Index value, Index step) { return ceiling_ratio(value, step) * step; }

// A count of operations, as a double so that products of sizes cannot overflow.
template <class... Sizes>
double work(Sizes... sizes) {
  return (static_cast<double>(sizes) * ...);
}

inline void mirror_lower_triangle(MatrixRef matrix) {
  constexpr Index band = 16;  // Reading a few columns at a time keeps them in the cache.
  for (Index first = 0; first < matrix.rows(); first += band) {
    for (Index column = first + 1; column < matrix.cols(); ++column) {
      for (Index row = first; row < std::min(first + band, column); ++row) matrix(row, column) = matrix(column, row);
    }
  }
}

}  // namespace bregkern

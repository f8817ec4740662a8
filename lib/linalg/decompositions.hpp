#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

// Overwrites a symmetric matrix, read from its lower triangle, with L where L L' is the matrix.
// Returns false unless it is positive definite.
[[nodiscard]] bool cholesky(MatrixRef matrix);

// For a matrix that is definite in theory: raises the diagonal by as small a share as makes it so in fact.
// Leaves the upper triangle undefined.
[[nodiscard]] bool cholesky_despite_rounding(MatrixRef matrix);
// (L L')^-1 values
Vector solve_cholesky(const Matrix& lower, Vector values);

void invert_lower(MatrixRef lower);

// matrix = Q R, with min(rows, columns) orthonormal columns in Q.
class Qr {
 public:
  explicit Qr(Matrix matrix);
  Matrix q() const;
  Matrix r() const;

 private:
  Matrix packed_;
  Matrix reflector_blocks_;
};

// A symmetric matrix as vectors * diag(values) * vectors', with the values ascending.
struct Eigensystem {
  Vector values;
  Matrix vectors;
};

// Reads the lower triangle.
Eigensystem eigensystem(Matrix symmetric);
Vector eigenvalues(Matrix symmetric);
// Overwrites the matrix with its eigenvectors, and returns the eigenvalues.
Vector diagonalize(Matrix& symmetric);
Eigen::VectorXf diagonalize(Eigen::MatrixXf& symmetric);

// The same, but accurate in the small eigenvalues too when the diagonal grows by many orders of magnitude.
Eigensystem graded_eigensystem(Matrix symmetric);

// The eigensystem of matrix' * matrix, with min(rows, columns) values, without the loss of accuracy in forming it.
Eigensystem gram_eigensystem(Matrix matrix);

}  // namespace bregkern

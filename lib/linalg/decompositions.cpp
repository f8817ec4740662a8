#include "linalg/decompositions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "linalg/buffer.hpp"
#include "linalg/error.hpp"
#include "linalg/fortran.hpp"

namespace bregkern {

using fortran::Int;

namespace {

// LAPACK may fail or never end on a matrix that is not finite.
template <class Entries>
void require_no_overflow(const Entries& matrix) {
  require<TooLarge>(std::isfinite((0 * matrix).sum()),
                    "the arithmetic overflowed: the data, bounds and weights are too far apart in scale");
}

// Runs routine(space, size, info) twice, first to ask how much work space it wants.
template <class Real = double, class Routine>
void with_work_space(const char* name, const Routine& routine) {
  int info = 0;
  Real wanted = 0;
  routine(&wanted, Int(-1), &info);
  // In single precision the answer is rounded, possibly down.
  const Index size = std::min<Index>(static_cast<Index>(1.000001 * wanted) + 1, std::numeric_limits<int>::max());
  const Buffer<Real> space(size);
  routine(space.data(), Int(size), &info);
  require<std::runtime_error>(info == 0, "LAPACK's ", name, " failed with code ", info);
}

template <class Real, class Routine>
Eigen::Vector<Real, Eigen::Dynamic> divide_and_conquer(Routine routine, const char* job,
                                                       Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>& symmetric) {
  const Index size = symmetric.rows();
  Eigen::Vector<Real, Eigen::Dynamic> values(size);
  if (size == 0) return values;
  require_no_overflow(symmetric);
  std::vector<int> integers(3 + 5 * size);
  with_work_space<Real>("syevd", [&](Real* space, int* space_size, int* info) {
    routine(job, "L", Int(size), symmetric.data(), Int(size), values.data(), space, space_size, integers.data(),
            Int(3 + 5 * size), info, 1, 1);
  });
  return values;
}

bool cholesky_in_lower(MatrixRef& matrix) {
  int info = 0;
  if (matrix.size() > 0) fortran::dpotrf_("L", Int(matrix.rows()), matrix.data(), Int(matrix.outerStride()), &info);
  return info == 0 && matrix.diagonal().allFinite();
}

}  // namespace

bool cholesky(MatrixRef matrix) {
  matrix.triangularView<Eigen::StrictlyUpper>().setZero();
  return cholesky_in_lower(matrix);
}

bool cholesky_despite_rounding(MatrixRef matrix) {
  const Vector diagonal = matrix.diagonal();
  mirror_lower_triangle(matrix);  // A failed attempt leaves the upper triangle as it was.
  for (const double shift : {0.0, 1e-14, 1e-12, 1e-10, 1e-7}) {
    matrix.diagonal() = (1 + shift) * diagonal;
    if (cholesky_in_lower(matrix)) return true;
    matrix.triangularView<Eigen::StrictlyLower>() = matrix.transpose();
  }
  return false;
}

Vector solve_cholesky(const Matrix& lower, Vector values) {
  for (const char* transpose : {"N", "T"}) {
    dtrsv_("L", transpose, "N", Int(lower.rows()), const_cast<double*>(lower.data()), Int(lower.rows()), values.data(),
           Int(1));
  }
  return values;
}

void invert_lower(MatrixRef lower) {
  int info = 0;
  if (lower.size() > 0) fortran::dtrtri_("L", "N", Int(lower.rows()), lower.data(), Int(lower.outerStride()), &info);
}

Qr::Qr(Matrix matrix) : packed_(std::move(matrix)) {
  const Index reflectors = std::min(packed_.rows(), packed_.cols());
  const Index block = std::min<Index>(reflectors, 32);
  reflector_blocks_.resize(block, reflectors);
  if (reflectors == 0) return;
  Vector space(block * packed_.cols());
  int info = 0;
  fortran::dgeqrt_(Int(packed_.rows()), Int(packed_.cols()), Int(block), packed_.data(), Int(packed_.rows()),
                   reflector_blocks_.data(), Int(block), space.data(), &info);
}

Matrix Qr::q() const {
  const Index block = reflector_blocks_.rows();
  Matrix q = Matrix::Identity(packed_.rows(), reflector_blocks_.cols());
  if (q.size() == 0) return q;
  Vector space(block * q.cols());
  int info = 0;
  fortran::dgemqrt_("L", "N", Int(q.rows()), Int(q.cols()), Int(q.cols()), Int(block), packed_.data(), Int(q.rows()),
                    reflector_blocks_.data(), Int(block), q.data(), Int(q.rows()), space.data(), &info);
  return q;
}

Matrix Qr::r() const { return packed_.topRows(reflector_blocks_.cols()).triangularView<Eigen::Upper>(); }

Vector diagonalize(Matrix& symmetric) { return divide_and_conquer(fortran::dsyevd_, "V", symmetric); }

Eigen::VectorXf diagonalize(Eigen::MatrixXf& symmetric) { return divide_and_conquer(fortran::ssyevd_, "V", symmetric); }

Eigensystem eigensystem(Matrix symmetric) {
  Vector values = diagonalize(symmetric);
  return {std::move(values), std::move(symmetric)};
}

Vector eigenvalues(Matrix symmetric) { return divide_and_conquer(fortran::dsyevd_, "N", symmetric); }

// Divide and conquer neglects what is small beside the whole matrix. The slower QR iteration, begun at the large
// end, neglects only what is small beside its neighbours.
Eigensystem graded_eigensystem(Matrix symmetric) {
  const Index size = symmetric.rows();
  if (size < 2 || std::abs(symmetric(size - 1, size - 1)) <= 1e6 * std::abs(symmetric(size / 2 - 1, size / 2 - 1))) {
    return eigensystem(std::move(symmetric));
  }
  require_no_overflow(symmetric);
  Eigensystem system{Vector(size), std::move(symmetric)};
  with_work_space("dsyev", [&](double* space, int* space_size, int* info) {
    fortran::dsyev_("V", "U", Int(size), system.vectors.data(), Int(size), system.values.data(), space, space_size,
                    info);
  });
  return system;
}

Eigensystem gram_eigensystem(Matrix matrix) {
  const Index rows = matrix.rows();
  const Index count = std::min(rows, matrix.cols());
  if (count == 0) return {Vector(), Matrix(matrix.cols(), 0)};
  require_no_overflow(matrix);
  Vector singular_values(count);
  Matrix left(rows, count);
  Matrix right(count, matrix.cols());
  std::vector<int> integers(8 * count);
  with_work_space("dgesdd", [&](double* space, int* space_size, int* info) {
    fortran::dgesdd_("S", Int(rows), Int(matrix.cols()), matrix.data(), Int(rows), singular_values.data(), left.data(),
                     Int(rows), right.data(), Int(count), space, space_size, integers.data(), info);
  });
  return {singular_values.reverse().array().square(), right.transpose().rowwise().reverse()};
}

}  // namespace bregkern

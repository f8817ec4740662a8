#include "linalg/lanczos.hpp"

#include <Spectra/SymEigsSolver.h>

namespace bregkern {
namespace {

struct Operator {
  using Scalar = double;

  Index rows() const { return size; }
  Index cols() const { return size; }
  void perform_op(const double* vector, double* image) const {
    Vector::Map(image, size) = times(Vector::Map(vector, size));
  }

  Index size;
  const std::function<Vector(const Vector&)>& times;
};

}  // namespace

std::optional<Eigensystem> largest_eigenpairs(Index size, Index count,
                                              const std::function<Vector(const Vector&)>& times) {
  Operator matrix{size, times};
  Spectra::SymEigsSolver<Operator> solver(matrix, count, std::min(size, 2 * count + 20));
  solver.init();
  solver.compute(Spectra::SortRule::LargestAlge, 50, 1e-10, Spectra::SortRule::SmallestAlge);
  if (solver.info() != Spectra::CompInfo::Successful) return std::nullopt;
  return Eigensystem{solver.eigenvalues(), solver.eigenvectors()};
}

}  // namespace bregkern

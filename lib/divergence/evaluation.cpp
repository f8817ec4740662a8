#include "divergence/evaluation.hpp"

#include <cmath>

#include "divergence/spectral.hpp"
#include "linalg/error.hpp"
#include "model/spectrum.hpp"

namespace bregkern {
namespace {

// The share of each of x's eigenvectors that lies outside y's range, or 0 where rounding can account for it.
Vector share_outside(const Range& x, const Range& y, const Matrix& overlaps) {
  const Vector outside = (x.vectors - y.vectors * overlaps).colwise().norm();
  const Vector doubt = x.doubts + overlaps.cwiseAbs().transpose() * y.doubts;
  return (outside.array() > doubt.array().min(0.5)).select(outside.cwiseAbs2(), 0);
}

double divergence_of_ranges(Generator generator, const Range& x, const Range& y) {
  const Matrix overlaps = y.vectors.transpose() * x.vectors;
  double sum = divergence_of_spectra(generator, x.values, y.values, overlaps);
  const Vector x_outside = share_outside(x, y, overlaps);
  const Vector y_outside = share_outside(y, x, overlaps.transpose());
  for (Index p = 0; p < x_outside.size(); ++p) {
    if (x_outside[p] > 0) sum += x_outside[p] * scalar_divergence(generator, x.values[p], 0);
  }
  for (Index q = 0; q < y_outside.size(); ++q) {
    if (y_outside[q] > 0) sum += y_outside[q] * scalar_divergence(generator, 0, y.values[q]);
  }
  return sum;
}

}  // namespace

double vector_divergence(Generator generator, const ConstVectorRef& x, const ConstVectorRef& y) {
  double sum = 0;
  for (Index at = 0; at < x.size(); ++at) {
    for (const auto& [name, value] : {std::pair("x", x[at]), std::pair("y", y[at])}) {
      require(value >= 0 || generator == Generator::square, name, "[", Position{at}, "] is ", value,
              ", but only the frobenius divergence takes negative numbers");
    }
    sum += scalar_divergence(generator, x[at], y[at]);
  }
  return sum;
}

double matrix_divergence(Generator generator, const Matrix& x, const Matrix& y) {
  if (generator == Generator::square) return (x - y).squaredNorm() / 2;
  const Range x_range = range_of_matrix("x", x);
  return divergence_of_ranges(generator, x_range, range_of_matrix("y", y));
}

// With [Gx Gy] = Q [Rx Ry], the kernels are Rx Rx' and Ry Ry' in the coordinates of Q.
double factor_divergence(Generator generator, const Factor& x, const Factor& y, Team& team) {
  require(x.rows() == y.rows(), "x has ", x.rows(), " rows and y has ", y.rows(), ", but they must have equally many");
  if (&x == &y) return 0;
  const Matrix joint = triangular_factor({&x, &y}, team);
  return divergence_of_ranges(generator, range_of_gram(joint.leftCols(x.columns()).transpose()),
                              range_of_gram(joint.rightCols(y.columns()).transpose()));
}

}  // namespace bregkern

#include "model/limits.hpp"

#include <cmath>

#include "linalg/error.hpp"

namespace bregkern {
namespace {

// One pass in memory order. A sum of magnitudes is within the limit only if each of them is.
bool surely_finite(const View& values) {
  const bool by_rows = values.colStride() == 1;
  if (!by_rows && values.rowStride() != 1) return false;
  using Lines = Eigen::Map<const Matrix, Eigen::Unaligned, Eigen::OuterStride<>>;
  const Lines lines = by_rows ? Lines(values.data(), values.cols(), values.rows(), values.rowStride())
                              : Lines(values.data(), values.rows(), values.cols(), values.colStride());
  return (lines.cwiseAbs().colwise().sum().array() <= max_magnitude).all();
}

}  // namespace

void require_finite(std::string_view name, const View& values) {
  if (surely_finite(values)) return;
  for (Index row = 0; row < values.rows(); ++row) {
    for (Index column = 0; column < values.cols(); ++column) {
      require_finite(values(row, column), name, "[", Position{row}, ", ", Position{column}, "]");
    }
  }
}

void require_finite_or_missing(std::string_view name, const View& values) {
  if (!surely_finite(values)) require_finite(name, view_of(values.array().isNaN().select(0, values)));
}

Matrix symmetrized(std::string_view name, const View& values) {
  require(values.rows() == values.cols(), name, " is ", values.rows(), " x ", values.cols(), ", but it must be square");
  Matrix result = values;
  const double allowed = rounding_allowance * result.cwiseAbs().maxCoeff<Eigen::PropagateNumbers>();
  constexpr Index band = 32;  // Keeps the mirrored entries in the cache.
  for (Index first = 0; first < result.rows(); first += band) {
    for (Index column = first; column < result.cols(); ++column) {
      for (Index row = first; row < std::min(first + band, column); ++row) {
        const double above = result(row, column);
        const double below = result(column, row);
        require(std::abs(above - below) <= allowed || (std::isnan(above) && std::isnan(below)), name, "[",
                Position{row}, ", ", Position{column}, "] is ", above, " and ", name, "[", Position{column}, ", ",
                Position{row}, "] is ", below, ", a difference of ", std::abs(above - below),
                ", but the matrix must be symmetric");
        result(row, column) = result(column, row) = (above + below) / 2;
      }
    }
  }
  return result;
}

}  // namespace bregkern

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
      require(std::abs(values(row, column)) <= max_magnitude, name, "[", Position{row}, ", ", Position{column}, "] is ",
              values(row, column), ", but values must be finite and at most ", max_magnitude, " in size");
    }
  }
}

}  // namespace bregkern

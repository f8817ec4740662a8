#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

// Arrays that these kernels read or write in vectors must have this many elements to spare at the end.
inline constexpr Index spare_elements = 8;

// Numbers held as origin + offset, where each origin is a pole, so that distances to poles lose no accuracy.
struct Abscissas {
  Index count;
  const double* origins;
  const double* offsets;
};

// At each x: the sums of w / (d - x) over the poles d below x and over those above, and their derivatives.
struct PoleSums {
  double* below;
  double* above;
  double* below_slope;
  double* above_slope;
};

// The O(r^2) loops of a rank-one eigenvalue update, for the processor at hand.
struct SecularKernels {
  void (*pole_sums)(Index count, const double* poles, const double* weights, const Abscissas& at, const PoleSums& sums);
  // result[j] = the product over k of (x_k - d_j) / (d_k - d_j), without the zero divisor, for `count` j from `first`.
  void (*loewner_products)(const double* poles, const Abscissas& roots, Index first, Index count, double* result);
  // column[j] = scale * numerators[j] / (poles[j] - origin - offset)
  void (*cauchy_column)(Index count, const double* poles, const double* numerators, double origin, double offset,
                        double scale, double* column);
  // The sum over j < count of entries[j]^2 (e^t_j - e^t_count) / (t_j - t_count), given the powers e^t.
  double (*exponential_slopes)(Index count, const double* exponents, const double* powers, const double* entries);
};

const SecularKernels& secular_kernels();

}  // namespace bregkern

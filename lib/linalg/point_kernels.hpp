#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

struct TwoLeast {
  Index position;  // Of the least.
  float least;
  float second;
};

// Vector code on points. A `size` is a multiple of Kernels<float>::lanes, and a `count` is any number.
struct PointKernels {
  // result = scale * (plus - minus)
  void (*scaled_difference)(Index count, double scale, const double* plus, const double* minus, double* result);
  double (*squared_distance)(Index count, const double* first, const double* second);
  // The inner product of each column of `first` with that of `second`. Columns are `count` long and packed.
  void (*column_dots)(Index count, Index columns, const double* first, const double* second, double* result);
  // x -> e^min(x, 0)
  void (*decay)(Index count, double* exponents);
  TwoLeast (*two_least)(Index size, const float* values);
  // Lists the positions of the values that are at most their column's limit, and returns how many there are.
  Index (*within_limits)(Index size, Index columns, const float* values, const float* limits, std::int32_t* positions);
  // Takes losses[label] and a little for rounding from each margin. Lists those that are left with nothing, in room for
  // `count` and a vector more, and returns how many there are.
  Index (*spend_margins)(Index count, float* margins, const std::int32_t* labels, const float* losses,
                         std::int32_t* positions);
};

const PointKernels& point_kernels();

}  // namespace bregkern

#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

struct TwoLeast {
  Index position;  // Of the least.
  float least;
  float second;
};

// Vector code for kernel values and neighbour search. Every `size` is a multiple of Kernels<float>::lanes.
struct PointKernels {
  // x -> e^min(x, 0)
  void (*decay)(Index count, double* exponents);
  TwoLeast (*two_least)(Index size, const float* values);
  // Lists the positions of the values that are at most their column's limit, and returns how many there are.
  Index (*within_limits)(Index size, Index columns, const float* values, const float* limits, std::int32_t* positions);
};

const PointKernels& point_kernels();

}  // namespace bregkern

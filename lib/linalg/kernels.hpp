#pragma once

#include "linalg/matrix.hpp"

namespace bregkern {

// result (+)= left * right, for operands so small that a BLAS would spend its time packing them.
// `left` and `result` are column-major; `rows` is a multiple of Kernels::lanes.
template <class Real>
struct SmallProduct {
  Index rows;
  Index columns;
  Index depth;
  const Real* left;
  Index left_stride;
  const Real* right;
  Index right_row_stride;
  Index right_column_stride;
  Real* result;
  Index result_stride;
  bool accumulate;
};

// Vector code for the processor at hand. Every `size` is a multiple of `lanes`.
template <class Real>
struct Kernels {
  Index lanes;
  Index tile_rows;  // The height at which `multiply` runs fastest.
  void (*multiply)(const SmallProduct<Real>& product);
  // result = start + sum over k < count of weights[k] * columns[row, k] * columns[:, k].
  void (*eliminate)(Index size, const Real* start, const Real* columns, const Real* weights, Index count, Index row,
                    Real* result);
  // result[row * result_stride + k] = columns[k * stride + row], for row < rows and k < size.
  void (*transpose)(Index rows, Index size, const Real* columns, Index stride, Real* result, Index result_stride);
  // For a matrix of at most tile_rows rows, in one pass: matrix += weight * update * update'; image = matrix * probe.
  void (*update_and_apply)(Index size, Index columns, Real* matrix, Real weight, const Real* update, const Real* probe,
                           Real* image);
  // Returns probe' image after image += weight * (update' probe) * update.
  Real (*correct_image)(Index size, Real weight, const Real* update, const Real* probe, Real* image);
};

template <class Real>
const Kernels<Real>& kernels();

}  // namespace bregkern

#include "linalg/kernels.hpp"

#include "linalg/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "linalg/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bregkern::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the attributes of vector types.

// A tile of sums has to stay in registers: AVX-512 and NEON have 32 of them, the others 16.
constexpr int tile_vectors = HWY_TARGET == HWY_AVX3 || HWY_ARCH_ARM_A64 ? 4 : 3;

template <class Real>
constexpr Index lanes = hn::MaxLanes(hn::ScalableTag<Real>());

template <int Vectors, int Columns, class Real>
HWY_INLINE void multiply_tile(const SmallProduct<Real>& product, Index row, Index column) {
  const hn::ScalableTag<Real> tag;
  const Real* left = product.left + row;
  const Real* right = product.right + column * product.right_column_stride;
  Real* result = product.result + row + column * product.result_stride;
  const Index result_stride = product.result_stride;
  hn::Vec<decltype(tag)> sums[Columns][Vectors];
  BREGKERN_UNROLL for (int c = 0; c < Columns; ++c) {
    BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
      sums[c][v] = product.accumulate ? hn::LoadU(tag, result + c * result_stride + v * lanes<Real>) : hn::Zero(tag);
    }
  }
  for (Index k = 0; k < product.depth; ++k, left += product.left_stride, right += product.right_row_stride) {
    hn::Vec<decltype(tag)> strip[Vectors];
    BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) strip[v] = hn::LoadU(tag, left + v * lanes<Real>);
    BREGKERN_UNROLL for (int c = 0; c < Columns; ++c) {
      const auto scale = hn::Set(tag, right[c * product.right_column_stride]);
      BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) sums[c][v] = hn::MulAdd(strip[v], scale, sums[c][v]);
    }
  }
  BREGKERN_UNROLL for (int c = 0; c < Columns; ++c) {
    BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
      hn::StoreU(sums[c][v], tag, result + c * result_stride + v * lanes<Real>);
    }
  }
}

template <class Real, int Vectors = tile_vectors>
void multiply_from(const SmallProduct<Real>& product, Index row) {
  constexpr int columns = 2 * Vectors <= tile_vectors ? 8 : 4;
  for (; row + Vectors * lanes<Real> <= product.rows; row += Vectors * lanes<Real>) {
    Index column = 0;
    for (; column + columns <= product.columns; column += columns)
      multiply_tile<Vectors, columns>(product, row, column);
    for (; column < product.columns; ++column) multiply_tile<Vectors, 1>(product, row, column);
  }
  if constexpr (Vectors > 1) multiply_from<Real, Vectors - 1>(product, row);
}

template <class Real>
void multiply(const SmallProduct<Real>& product) {
  multiply_from(product, 0);
}

template <class Real, int Vectors = 4>
HWY_INLINE void eliminate_from(Index at, Index size, const Real* start, const Real* columns, const Real* weights,
                               Index count, Index row, Real* result) {
  const hn::ScalableTag<Real> tag;
  for (; at + Vectors * lanes<Real> <= size; at += Vectors * lanes<Real>) {
    hn::Vec<decltype(tag)> sums[Vectors];
    BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) sums[v] = hn::LoadU(tag, start + at + v * lanes<Real>);
    for (Index k = 0; k < count; ++k) {
      const Real* column = columns + k * size;
      const auto scale = hn::Set(tag, weights[k] * column[row]);
      BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
        sums[v] = hn::MulAdd(hn::LoadU(tag, column + at + v * lanes<Real>), scale, sums[v]);
      }
    }
    BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) hn::StoreU(sums[v], tag, result + at + v * lanes<Real>);
  }
  if constexpr (Vectors > 1) eliminate_from<Real, Vectors / 2>(at, size, start, columns, weights, count, row, result);
}

template <class Real>
void eliminate(Index size, const Real* start, const Real* columns, const Real* weights, Index count, Index row,
               Real* result) {
  eliminate_from(0, size, start, columns, weights, count, row, result);
}

// Each round deals the even lanes to the first half of the vectors and the odd lanes to the second half.
// log2(lanes) rounds transpose a square.
template <class Real>
void transpose(Index rows, Index size, const Real* columns, Index stride, Real* result, Index result_stride) {
  const hn::ScalableTag<Real> tag;
  constexpr Index side = lanes<Real>;
  for (Index row = 0; row < rows; row += side) {
    for (Index k = 0; k < size; k += side) {
      hn::Vec<decltype(tag)> square[side];
      BREGKERN_UNROLL for (Index v = 0; v < side; ++v) square[v] = hn::LoadU(tag, columns + (k + v) * stride + row);
#if HWY_TARGET != HWY_SCALAR
      BREGKERN_UNROLL for (Index round = 1; round < side; round *= 2) {
        hn::Vec<decltype(tag)> dealt[side];
        BREGKERN_UNROLL for (Index v = 0; v < side / 2; ++v) {
          dealt[v] = hn::ConcatEven(tag, square[2 * v + 1], square[2 * v]);
          dealt[v + side / 2] = hn::ConcatOdd(tag, square[2 * v + 1], square[2 * v]);
        }
        BREGKERN_UNROLL for (Index v = 0; v < side; ++v) square[v] = dealt[v];
      }
#endif
      BREGKERN_UNROLL for (Index v = 0; v < side; ++v) {
        hn::StoreU(square[v], tag, result + (row + v) * result_stride + k);
      }
    }
  }
}

template <class Real, int Vectors = tile_vectors>
void update_and_apply(Index size, Index columns, Real* matrix, Real weight, const Real* update, const Real* probe,
                      Real* image) {
  if constexpr (Vectors > 1) {
    if (size < Vectors * lanes<Real>) {
      return update_and_apply<Real, Vectors - 1>(size, columns, matrix, weight, update, probe, image);
    }
  }
  const hn::ScalableTag<Real> tag;
  hn::Vec<decltype(tag)> scaled[Vectors];
  hn::Vec<decltype(tag)> sums[2][Vectors];  // Two chains, to hide the latency of the additions.
  BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
    scaled[v] = hn::Mul(hn::Set(tag, weight), hn::LoadU(tag, update + v * lanes<Real>));
    sums[0][v] = sums[1][v] = hn::Zero(tag);
  }
  for (Index column = 0; column < columns; column += 2) {
    BREGKERN_UNROLL for (int chain = 0; chain < 2; ++chain) {
      const auto along = hn::Set(tag, update[column + chain]);
      const auto scale = hn::Set(tag, probe[column + chain]);
      BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
        Real* at = matrix + ((column + chain) * Vectors + v) * lanes<Real>;
        const auto entries = hn::MulAdd(scaled[v], along, hn::LoadU(tag, at));
        hn::StoreU(entries, tag, at);
        sums[chain][v] = hn::MulAdd(entries, scale, sums[chain][v]);
      }
    }
  }
  BREGKERN_UNROLL for (int v = 0; v < Vectors; ++v) {
    hn::StoreU(hn::Add(sums[0][v], sums[1][v]), tag, image + v * lanes<Real>);
  }
}

template <class Real>
Real correct_image(Index size, Real weight, const Real* update, const Real* probe, Real* image) {
  const hn::ScalableTag<Real> tag;
  auto overlap = hn::Zero(tag);
  auto value = hn::Zero(tag);
  for (Index at = 0; at < size; at += lanes<Real>) {
    overlap = hn::MulAdd(hn::LoadU(tag, update + at), hn::LoadU(tag, probe + at), overlap);
    value = hn::MulAdd(hn::LoadU(tag, image + at), hn::LoadU(tag, probe + at), value);
  }
  overlap = hn::SumOfLanes(tag, overlap);
  const auto scale = hn::Mul(hn::Set(tag, weight), overlap);
  for (Index at = 0; at < size; at += lanes<Real>) {
    hn::StoreU(hn::MulAdd(scale, hn::LoadU(tag, update + at), hn::LoadU(tag, image + at)), tag, image + at);
  }
  return hn::GetLane(hn::MulAdd(scale, overlap, hn::SumOfLanes(tag, value)));
}

// NOLINTEND(modernize-avoid-c-arrays)

template <class Real>
constexpr Kernels<Real> table{lanes<Real>,     tile_vectors* lanes<Real>, multiply<Real>,     eliminate<Real>,
                              transpose<Real>, update_and_apply<Real>,    correct_image<Real>};

}  // namespace
}  // namespace bregkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bregkern {

template <class Real>
const Kernels<Real>& kernels() {
  static const Kernels<Real> chosen = BREGKERN_FOR_THIS_PROCESSOR(table<Real>);
  return chosen;
}

template const Kernels<float>& kernels();
template const Kernels<double>& kernels();

}  // namespace bregkern
#endif

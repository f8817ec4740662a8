#include "linalg/secular_kernels.hpp"

#include "linalg/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "linalg/secular_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bregkern::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<double> tag;
constexpr Index lanes = hn::MaxLanes(tag);
static_assert(lanes <= spare_elements);

void pole_sums(Index count, const double* poles, const double* weights, const Abscissas& at, const PoleSums& sums) {
  for (Index k = 0; k < at.count; k += lanes) {
    const auto origin = hn::LoadU(tag, at.origins + k);
    const auto offset = hn::LoadU(tag, at.offsets + k);
    auto below = hn::Zero(tag);
    auto above = below;
    auto below_slope = below;
    auto above_slope = below;
    for (Index j = 0; j < count; ++j) {
      const auto inverse = hn::Div(hn::Set(tag, 1.0), hn::Sub(hn::Sub(hn::Set(tag, poles[j]), origin), offset));
      const auto term = hn::Mul(hn::Set(tag, weights[j]), inverse);
      const auto negative = hn::IfThenElseZero(hn::Lt(term, hn::Zero(tag)), term);
      const auto positive = hn::Sub(term, negative);
      below = hn::Add(below, negative);
      above = hn::Add(above, positive);
      below_slope = hn::MulAdd(negative, inverse, below_slope);
      above_slope = hn::MulAdd(positive, inverse, above_slope);
    }
    hn::StoreU(below, tag, sums.below + k);
    hn::StoreU(above, tag, sums.above + k);
    hn::StoreU(below_slope, tag, sums.below_slope + k);
    hn::StoreU(above_slope, tag, sums.above_slope + k);
  }
}

void loewner_products(const double* poles, const Abscissas& roots, Index first, Index count, double* result) {
  for (Index j = first; j < first + count; j += lanes) {
    const auto pole = hn::LoadU(tag, poles + j);
    auto product = hn::Set(tag, 1.0);
    for (Index k = 0; k < roots.count; ++k) {
      const auto to_root = hn::Add(hn::Sub(hn::Set(tag, roots.origins[k]), pole), hn::Set(tag, roots.offsets[k]));
      const auto to_pole = hn::Sub(hn::Set(tag, poles[k]), pole);
      const auto divisor = hn::IfThenElse(hn::Eq(to_pole, hn::Zero(tag)), hn::Set(tag, 1.0), to_pole);
      product = hn::Mul(product, hn::Div(to_root, divisor));
    }
    hn::StoreU(product, tag, result + j);
  }
}

void cauchy_column(Index count, const double* poles, const double* numerators, double origin, double offset,
                   double scale, double* column) {
  for (Index j = 0; j < count; j += lanes) {
    const auto distance = hn::Sub(hn::Sub(hn::LoadU(tag, poles + j), hn::Set(tag, origin)), hn::Set(tag, offset));
    hn::StoreU(hn::Div(hn::Mul(hn::Set(tag, scale), hn::LoadU(tag, numerators + j)), distance), tag, column + j);
  }
}

double exponential_slopes(Index count, const double* exponents, const double* powers, const double* entries) {
  const auto exponent = hn::Set(tag, exponents[count]);
  const auto power = hn::Set(tag, powers[count]);
  auto sum = hn::Zero(tag);
  for (Index j = 0; j < count; j += lanes) {
    const auto run = hn::Sub(hn::LoadU(tag, exponents + j), exponent);
    const auto other = hn::LoadU(tag, powers + j);
    // Where the quotient would cancel, the mean of the powers is right to run^2 / 12.
    const auto slope =
        hn::IfThenElse(hn::Lt(hn::Abs(run), hn::Set(tag, 1e-5)), hn::Mul(hn::Set(tag, 0.5), hn::Add(other, power)),
                       hn::Div(hn::Sub(other, power), run));
    const auto entry = hn::LoadU(tag, entries + j);
    sum = hn::Add(sum, hn::IfThenElseZero(hn::FirstN(tag, count - j), hn::Mul(hn::Mul(entry, entry), slope)));
  }
  return hn::GetLane(hn::SumOfLanes(tag, sum));
}

[[maybe_unused]] constexpr SecularKernels table{pole_sums, loewner_products, cauchy_column, exponential_slopes};

}  // namespace
}  // namespace bregkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bregkern {

const SecularKernels& secular_kernels() {
  static const SecularKernels chosen = BREGKERN_FOR_THIS_PROCESSOR(table);
  return chosen;
}

}  // namespace bregkern
#endif

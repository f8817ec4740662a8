#include "linalg/point_kernels.hpp"

#include <array>

#include "linalg/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "linalg/point_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After Highway itself.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace bregkern::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr Index float_lanes = hn::MaxLanes(floats);

void decay(Index count, double* exponents) {
  constexpr hn::ScalableTag<double> tag;
  constexpr Index lanes = hn::MaxLanes(tag);
  const auto apply = [&](double* at) HWY_ATTR {
    const auto exponent = hn::Min(hn::LoadU(tag, at), hn::Zero(tag));
    const auto power = hn::Exp(tag, hn::Max(exponent, hn::Set(tag, -200.0)));
    hn::StoreU(hn::IfThenElseZero(hn::Gt(exponent, hn::Set(tag, -200.0)), power), tag, at);  // No subnormal products.
  };
  const Index whole = count / lanes * lanes;
  for (Index at = 0; at < whole; at += lanes) apply(exponents + at);
  std::array<double, lanes> rest{};
  std::copy(exponents + whole, exponents + count, rest.begin());
  apply(rest.data());
  std::copy_n(rest.begin(), count - whole, exponents + whole);
}

TwoLeast two_least(Index size, const float* values) {
  const auto huge = hn::Set(floats, std::numeric_limits<float>::max());
  auto least = huge;
  auto second = huge;
  auto place = hn::Zero(floats);
  for (Index at = 0; at < size; at += float_lanes) {
    const auto next = hn::LoadU(floats, values + at);
    second = hn::Min(second, hn::Max(least, next));
    place = hn::IfThenElse(hn::Lt(next, least), hn::Iota(floats, static_cast<float>(at)), place);
    least = hn::Min(least, next);
  }
  const auto overall = hn::MinOfLanes(floats, least);
  const auto position = hn::MinOfLanes(floats, hn::IfThenElse(hn::Eq(least, overall), place, huge));
  const auto winner = hn::And(hn::Eq(place, position), hn::Eq(least, overall));
  return {static_cast<Index>(hn::GetLane(position)), hn::GetLane(overall),
          hn::GetLane(hn::MinOfLanes(floats, hn::IfThenElse(winner, second, least)))};
}

Index within_limits(Index size, Index columns, const float* values, const float* limits, std::int32_t* positions) {
  Index found = 0;
  for (Index column = 0; column < columns; ++column) {
    const Index first = column * size;
    auto least = hn::LoadU(floats, values + first);
    for (Index at = float_lanes; at < size; at += float_lanes)
      least = hn::Min(least, hn::LoadU(floats, values + first + at));
    if (hn::AllTrue(floats, hn::Gt(least, hn::Set(floats, limits[column])))) continue;
    for (Index at = first; at < first + size; ++at) {
      positions[found] = static_cast<std::int32_t>(at);
      found += values[at] <= limits[column] ? 1 : 0;
    }
  }
  return found;
}

[[maybe_unused]] constexpr PointKernels table{decay, two_least, within_limits};

}  // namespace
}  // namespace bregkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bregkern {

const PointKernels& point_kernels() {
  static const PointKernels chosen = BREGKERN_FOR_THIS_PROCESSOR(table);
  return chosen;
}

}  // namespace bregkern
#endif

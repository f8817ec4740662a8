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

constexpr hn::ScalableTag<double> tag;
constexpr Index lanes = hn::MaxLanes(tag);
constexpr hn::ScalableTag<float> floats;
constexpr Index float_lanes = hn::MaxLanes(floats);

// The last vector of a row overlaps the one before it, so that nothing is read past the end.
void scaled_difference(Index count, double scale, const double* plus, const double* minus, double* result) {
  if (count < lanes) {
    for (Index at = 0; at < count; ++at) result[at] = scale * (plus[at] - minus[at]);
    return;
  }
  for (Index next = 0; next < count; next += lanes) {
    const Index at = std::min(next, count - lanes);
    const auto difference = hn::Sub(hn::LoadU(tag, plus + at), hn::LoadU(tag, minus + at));
    hn::StoreU(hn::Mul(hn::Set(tag, scale), difference), tag, result + at);
  }
}

// The sum of term(first[k], second[k]), for a term that takes vectors of any width.
template <class Term>
HWY_INLINE double sum_of(Index count, const double* first, const double* second, const Term& term) {
  if (count < lanes) {
    constexpr hn::CappedTag<double, 1> one;
    double sum = 0;
    for (Index at = 0; at < count; ++at)
      sum += hn::GetLane(term(hn::LoadU(one, first + at), hn::LoadU(one, second + at)));
    return sum;
  }
  const Index last = count - lanes;
  const auto counted_below = hn::FirstN(tag, round_up(last, lanes) - last);
  auto sum = hn::IfThenZeroElse(counted_below, term(hn::LoadU(tag, first + last), hn::LoadU(tag, second + last)));
  for (Index at = 0; at < last; at += lanes)
    sum = hn::Add(sum, term(hn::LoadU(tag, first + at), hn::LoadU(tag, second + at)));
  return hn::GetLane(hn::SumOfLanes(tag, sum));
}

double squared_distance(Index count, const double* first, const double* second) {
  return sum_of(count, first, second, [](auto x, auto y) HWY_ATTR { return hn::Mul(hn::Sub(x, y), hn::Sub(x, y)); });
}

void column_dots(Index count, Index columns, const double* first, const double* second, double* result) {
  for (Index column = 0; column < columns; ++column, first += count, second += count) {
    result[column] = sum_of(count, first, second, [](auto x, auto y) HWY_ATTR { return hn::Mul(x, y); });
  }
}

void decay(Index count, double* exponents) {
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

template <class Floats>
HWY_INLINE Index spend_from(Floats width, Index at, float* margins, const std::int32_t* labels, const float* losses,
                            std::int32_t* positions) {
  const hn::RebindToSigned<Floats> integers;
  const auto loss = hn::GatherIndex(width, losses, hn::LoadU(integers, labels + at));
  const auto left = hn::MulSub(hn::LoadU(width, margins + at), hn::Set(width, 0.999999F), loss);
  hn::StoreU(left, width, margins + at);
  const auto spent = hn::RebindMask(integers, hn::Not(hn::Gt(left, hn::Zero(width))));
  hn::StoreU(hn::Compress(hn::Iota(integers, static_cast<std::int32_t>(at)), spent), integers, positions);
  return static_cast<Index>(hn::CountTrue(integers, spent));
}

Index spend_margins(Index count, float* margins, const std::int32_t* labels, const float* losses,
                    std::int32_t* positions) {
  Index found = 0;
  Index at = 0;
  for (; at + float_lanes <= count; at += float_lanes)
    found += spend_from(floats, at, margins, labels, losses, positions + found);
  for (; at < count; ++at)
    found += spend_from(hn::CappedTag<float, 1>(), at, margins, labels, losses, positions + found);
  return found;
}

[[maybe_unused]] constexpr PointKernels table{scaled_difference, squared_distance, column_dots,  decay,
                                              two_least,         within_limits,    spend_margins};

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

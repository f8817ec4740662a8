#pragma once

#include <cstdint>

#include "model/factor.hpp"

namespace bregkern {

// Pairs of row numbers, in two arrays of the caller's.
struct Pairs {
  Index count;
  const std::int64_t* first;
  const std::int64_t* second;
};

enum class PairValue { entry, distance };

// Kernel entries or squared distances, after `map` if there is one. Rows are subtracted before anything else is done
// to them, so that distances between rows far from the origin stay accurate.
Vector pair_values(PairValue kind, const Factor& factor, const PointMap* map, const Pairs& pairs, Team& team);

}  // namespace bregkern

#pragma once

#include <vector>

#include "model/factor.hpp"

namespace bregkern {

// The first of each set of equal rows, and for every row its place among those.
struct DistinctRows {
  explicit DistinctRows(const Factor& points);

  std::vector<Index> rows;
  std::vector<Index> place;
};

}  // namespace bregkern

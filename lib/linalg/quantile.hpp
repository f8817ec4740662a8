#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace bregkern {

// The value nearest to that fraction of the way up. Reorders the values, of which there must be some.
inline double quantile(std::vector<double>& values, double fraction) {
  const auto chosen = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), chosen, values.end());
  return *chosen;
}

}  // namespace bregkern

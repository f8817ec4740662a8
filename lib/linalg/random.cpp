#include "linalg/random.hpp"

#include <algorithm>

namespace bregkern {

std::vector<Index> Random::distinct(Index wanted, Index count) {
  std::vector<Index> chosen;
  chosen.reserve(wanted);
  const auto missing = [&] { return wanted - static_cast<Index>(chosen.size()); };
  if (count < 4 * wanted) {  // Repeats would be common: visit every candidate once instead.
    for (Index candidate = 0; candidate < count; ++candidate) {
      if (below(count - candidate) < missing()) chosen.push_back(candidate);
    }
  }
  while (missing() > 0) {
    const auto kept = static_cast<Index>(chosen.size());
    while (missing() > 0) chosen.push_back(below(count));
    std::sort(chosen.begin() + kept, chosen.end());
    std::inplace_merge(chosen.begin(), chosen.begin() + kept, chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  }
  return chosen;
}

}  // namespace bregkern

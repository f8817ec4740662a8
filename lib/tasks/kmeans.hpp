#pragma once

#include <cstdint>
#include <vector>

#include "linalg/random.hpp"
#include "model/factor.hpp"

namespace bregkern {

struct Clustering {
  std::vector<std::int64_t> labels;
  Matrix centres;  // As columns.
  double inertia;  // The sum of squared distances from rows to their centres.
};

// Kernel k-means, which on a factor is Lloyd's method on its rows: the best of `restarts` runs from k-means++ starts.
Clustering kmeans(const Factor& factor, Index clusters, Index restarts, Random& random, Team& team);

}  // namespace bregkern

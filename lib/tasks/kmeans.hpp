#pragma once

#include <cstdint>
#include <vector>

#include "model/factor.hpp"
#include "solver/options.hpp"

namespace bregkern {

inline constexpr Index max_clusters = 1'000'000;  // They are numbered in single precision.

struct Clustering {
  std::vector<std::int32_t> labels;
  Matrix centres;  // As columns.
  double inertia;  // The sum of squared distances from rows to their centres.
};

// Kernel k-means, which on a factor is Lloyd's method on its rows: the best of `restarts` runs from k-means++ starts.
Clustering kmeans(const Factor& factor, Index clusters, Index restarts, const Options& options);
// One run from these centres.
Clustering kmeans(const Factor& factor, Matrix centres, const Options& options);

// The nearest centre to each row.
std::vector<std::int64_t> assign(const Clustering& clustering, const Factor& points, Team& team);

}  // namespace bregkern

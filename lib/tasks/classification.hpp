#pragma once

#include <cstdint>
#include <vector>

#include "model/factor.hpp"

namespace bregkern {

// The commonest label among each query's k nearest labelled rows; of equally common ones, the one seen nearest.
// Null queries are the factor's own rows, each without itself.
std::vector<std::int64_t> classify(const Factor& factor, const std::int64_t* labels, const Factor* queries, Index k,
                                   Team& team);

struct Threshold {
  double distance;
  double balanced_accuracy;
};

// The squared distance below which pairs are best called similar.
Threshold calibrate_threshold(const Vector& distances, const std::int32_t* similar);

// Between -1 and 1, and positive below the threshold.
inline Vector pair_scores(const Vector& distances, double threshold) {
  return (threshold - distances.array()) / (threshold + distances.array());
}

}  // namespace bregkern

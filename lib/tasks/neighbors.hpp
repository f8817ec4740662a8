#pragma once

#include <vector>

#include "model/factor.hpp"

namespace bregkern {

struct Neighbor {
  double distance;  // Squared.
  Index row;

  bool operator<(const Neighbor& other) const {
    return distance != other.distance ? distance < other.distance : row < other.row;
  }
};

// Each query's k nearest rows of the factor, nearest first and one query after another. The search is exact.
// Null queries are the factor's own rows, each without itself.
std::vector<Neighbor> nearest_neighbors(const Factor& factor, const Factor* queries, Index k, Team& team);

}  // namespace bregkern

#pragma once

#include <vector>

#include "tasks/neighbors.hpp"

namespace bregkern {

// Joins each of some distinct points to its nearest others, and any separate pieces by their shortest links.
struct NeighborGraph {
  NeighborGraph(const Factor& points, Index neighbors, Team& team);

  // The mean squared length of the shortest path between two points, from a sample.
  double mean_squared_path() const;

  std::vector<std::vector<Neighbor>> adjacent;  // Both ways round, nearest first.
  Index pieces;
};

}  // namespace bregkern

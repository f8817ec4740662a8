#pragma once

#include "tasks/neighbor_graph.hpp"

namespace bregkern {

// Orthonormal, centred columns whose span holds the unfolded coordinates: everything, for a few points. For many it
// is the functions that are most nearly linear on every neighbourhood, with the points' own principal components.
Matrix smooth_basis(const Factor& points, const NeighborGraph& graph, Index dimension, Team& team);

}  // namespace bregkern

#pragma once

#include "linalg/random.hpp"
#include "solver/monitor.hpp"
#include "tasks/rough_distances.hpp"

namespace bregkern {

// k-means++: each centre is the best of a few rows drawn in proportion to their squared distance from the others.
// Once interrupted, it draws the rest uniformly.
Matrix seed_centres(const RoughRows& rows, Index clusters, Random& random, Team& team, Monitor& monitor);

}  // namespace bregkern

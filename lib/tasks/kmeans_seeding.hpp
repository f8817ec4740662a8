#pragma once

#include "linalg/random.hpp"
#include "tasks/rough_distances.hpp"

namespace bregkern {

// k-means++: each centre is the best of a few rows drawn in proportion to their squared distance from the others.
Matrix seed_centres(const RoughRows& rows, Index clusters, Random& random, Team& team);

}  // namespace bregkern

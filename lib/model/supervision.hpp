#pragma once

#include <cstdint>

#include "linalg/random.hpp"
#include "model/constraints.hpp"
#include "model/pair_values.hpp"

// Constraints from what users know: which points are alike. They are soft, since hard ones are often infeasible.

namespace bregkern {

Index default_pair_count(Index classes, Index columns);

// Of a sample of the nonzero ones.
double median_squared_distance(const Factor& factor);

// Similar pairs are bounded by the 5th percentile of the factor's squared distances, the others by the 95th.
Batch pair_constraints(const Factor& factor, const Pairs& pairs, const std::int32_t* similar, double weight);

// Each pair is nearer than its first row and the `far` one. Null margins are the median of those distances.
Batch triplet_constraints(const Factor& factor, const Pairs& near, const std::int64_t* far, const double* margins,
                          double weight);

// Different pairs of labelled rows, half of them of one class as far as such pairs exist.
// A negative label is none. A count of 0 asks for the default.
Batch label_constraints(const Factor& factor, const std::int64_t* labels, Index count, double weight, Random& random);

}  // namespace bregkern

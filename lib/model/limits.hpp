#pragma once

#include <string_view>

#include "linalg/matrix.hpp"

namespace bregkern {

// Rows, constraints and their rank-one terms are numbered in 32 bits.
inline constexpr Index max_count = 2'000'000'000;
// LAPACK counts its work space, a few r x r matrices, in 32 bits.
inline constexpr Index max_dimension = 20'000;
// Squares of squares of the data must stay far from overflow.
inline constexpr double max_magnitude = 1e60;

// Throws unless every entry is a number within max_magnitude, and names the first that is not.
void require_finite(std::string_view name, const View& values);

}  // namespace bregkern

#pragma once

#include <string_view>

#include "linalg/error.hpp"
#include "linalg/matrix.hpp"

namespace bregkern {

// Rows, constraints and their rank-one terms are numbered in 32 bits.
inline constexpr Index max_count = 2'000'000'000;
// LAPACK counts its work space, a few r x r matrices, in 32 bits.
inline constexpr Index max_dimension = 20'000;
// Squares of squares of the data must stay far from overflow.
inline constexpr double max_magnitude = 1e60;

// A matrix may miss being symmetric or semidefinite by this share of its size, as one kept in single precision does.
inline constexpr double rounding_allowance = 1e-6;

// The name comes in parts, which are joined only for a message.
template <class... Name>
void require_finite(double value, const Name&... name) {
  require(std::abs(value) <= max_magnitude, name..., " is ", value, ", but values must be finite and at most ",
          max_magnitude, " in size");
}

// Throws unless every entry is a number within max_magnitude, and names the first that is not.
void require_finite(std::string_view name, const View& values);

// The same, but lets NaN pass.
void require_finite_or_missing(std::string_view name, const View& values);

// The mean of a square matrix and its transpose. Throws if they differ by more than rounding.
Matrix symmetrized(std::string_view name, const View& values);

}  // namespace bregkern

#pragma once

#include <functional>
#include <optional>

#include "linalg/decompositions.hpp"

namespace bregkern {

// The `count` largest eigenvalues, ascending, of the symmetric matrix that `times` multiplies by, and their vectors.
// None if they do not converge. The size must be more than twice the count.
std::optional<Eigensystem> largest_eigenpairs(Index size, Index count,
                                              const std::function<Vector(const Vector&)>& times);

}  // namespace bregkern

#pragma once

#include <cstdint>

#include "linalg/matrix.hpp"

namespace bregkern {

// 2 I(A; B) / (H(A) + H(B)) over the rows where neither label is negative.
double normalized_mutual_information(const std::int64_t* first, const std::int64_t* second, Index count);

}  // namespace bregkern

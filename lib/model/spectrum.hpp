#pragma once

#include "model/factor.hpp"

namespace bregkern {

// The eigensystem of G' G, less the directions that are only rounding.
Eigensystem nonzero_spectrum(const Factor& factor, Team& team);

}  // namespace bregkern

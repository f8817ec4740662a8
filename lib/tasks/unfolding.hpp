#pragma once

#include "model/factor.hpp"
#include "solver/options.hpp"

namespace bregkern {

struct Unfolding {
  Factor::Pointer embedding;
  Vector eigenvalues;  // Descending.
  Status status;
  Index pieces;
  double distortion;  // The median relative change in neighbours' distances.
};

Unfolding unfold(const Factor& points, Index neighbors, Index dimension, const Options& options);

}  // namespace bregkern

#pragma once

#include <functional>

#include "model/factor.hpp"
#include "model/point_maps.hpp"
#include "solver/options.hpp"

// Low-rank factors from a few columns of a kernel. The columns are drawn in proportion to the diagonal of what is
// still unexplained, which neither wastes them on dense regions, as uniform Nystroem does, nor chases outliers, as the
// greedy choice does. They come in a few rounds, so that the work is matrix products.

namespace bregkern {

// Stop at `rank` columns, or when the trace left out is at most `tolerance` of the whole.
struct Truncation {
  Index rank;
  double tolerance;
};

Factor::Pointer factor_of_formula(const Factor& points, const KernelFormula& formula, const Truncation& truncation,
                                  const Options& options);

// evaluate(count, i, j, out) is called on the caller's thread.
using PairFunction = std::function<void(Index, const std::int64_t*, const std::int64_t*, double*)>;
Factor::Pointer factor_of_function(Index size, const PairFunction& evaluate, const Truncation& truncation,
                                   const Options& options);

}  // namespace bregkern

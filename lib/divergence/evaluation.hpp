#pragma once

#include "divergence/generator.hpp"
#include "model/factor.hpp"

// The divergences themselves. LogDet is infinite unless the ranges are equal, and von Neumann unless the range of the
// first argument lies in that of the second.

namespace bregkern {

double vector_divergence(Generator generator, const ConstVectorRef& x, const ConstVectorRef& y);
// Of symmetric matrices, which must be semidefinite except under Frobenius.
double matrix_divergence(Generator generator, const Matrix& x, const Matrix& y);
// In O(n r^2).
double factor_divergence(Generator generator, const Factor& x, const Factor& y, Team& team);

}  // namespace bregkern

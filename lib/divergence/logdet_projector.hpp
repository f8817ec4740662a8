#pragma once

#include "divergence/divergence.hpp"

namespace bregkern {

std::unique_ptr<Projector> logdet_projector(const Problem& problem, double accuracy);

}  // namespace bregkern

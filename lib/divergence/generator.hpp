#pragma once

#include <cmath>
#include <cstdint>

#include "linalg/matrix.hpp"

namespace bregkern {

// The convex function phi behind a Bregman divergence: -log x, x log x - x, or x^2 / 2.
enum class Generator : std::uint8_t { burg, entropy, square };

// d(x, y) = phi(x) - phi(y) - phi'(y) (x - y), written so that it stays accurate as x nears y.
inline double scalar_divergence(Generator generator, double x, double y) {
  if (x == y) return 0;
  if (generator == Generator::square) return square(x - y) / 2;
  if (y <= 0 || x < 0) return infinity;
  const double change = (x - y) / y;
  const double logarithm = std::abs(change) < 0.01 ? std::log1p(change) : std::log(x / y);
  if (generator == Generator::burg) return change - logarithm;
  return x == 0 ? y : x * logarithm - (x - y);
}

// (phi'(x) - phi'(y)) / (x - y), and phi''(x) where they meet.
inline double divided_difference(Generator generator, double x, double y) {
  if (generator != Generator::entropy) return generator == Generator::burg ? 1 / (x * y) : 1;
  return std::abs(x - y) < 1e-5 * x ? 2 / (x + y) : std::log(x / y) / (x - y);
}

// Multiplying both arguments by s multiplies d by s to this power.
inline int degree(Generator generator) { return static_cast<int>(generator); }

}  // namespace bregkern

#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "linalg/matrix.hpp"

namespace bregkern {

// SplitMix64. The standard library's distributions differ between platforms, and a seed must mean the same on all.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  // In [0, 1).
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53; }

  // In [0, count).
  Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (auto left = static_cast<Index>(items.size()); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  // `wanted` different numbers in [0, count), ascending, in time that does not grow with count.
  std::vector<Index> distinct(Index wanted, Index count);

 private:
  std::uint64_t state_;
};

}  // namespace bregkern

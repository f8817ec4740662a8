#pragma once

#include <cstddef>
#include <memory>

#include "linalg/matrix.hpp"

namespace bregkern {

inline constexpr std::size_t cache_line = 64;

// Asks for huge pages under a large block: fewer faults when it is filled, fewer TLB misses when it is sampled.
void advise_huge_pages(void* memory, std::size_t bytes);

inline void prefetch([[maybe_unused]] const void* memory, [[maybe_unused]] std::size_t bytes = 1) {
#ifdef __GNUC__
  for (std::size_t at = 0; at < bytes; at += cache_line) __builtin_prefetch(static_cast<const char*>(memory) + at);
  asm volatile("");  // Or GCC finds that a function of prefetches has no effect, and drops the calls to it.
#endif
}

// The hardware follows a longer row by itself.
inline void prefetch_row(const double* row, Index length) {
  prefetch(row, sizeof(double) * std::min<Index>(length, 128));
}

// Uninitialised numbers that start on a cache line.
template <class Real>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(Index size) {
    const std::size_t bytes = sizeof(Real) * size;
    std::size_t space = bytes + cache_line;
    storage_.reset(::operator new(space));
    void* start = storage_.get();
    data_ = static_cast<Real*>(std::align(cache_line, bytes, start, space));
    advise_huge_pages(data_, bytes);
  }

  static Buffer zeros(Index size) {
    Buffer buffer(size);
    std::fill_n(buffer.data_, size, Real{0});
    return buffer;
  }

  Real* data() const { return data_; }
  Real& operator[](Index at) const { return data_[at]; }

 private:
  struct Release {
    void operator()(void* memory) const { ::operator delete(memory); }
  };
  std::unique_ptr<void, Release> storage_;
  Real* data_ = nullptr;
};

}  // namespace bregkern

// A few bytes can ask for a legal but huge job. Under AddressSanitizer such a job runs out of memory at once.

#include <cstdlib>
#include <new>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __asan_default_options() {
  return "allocator_may_return_null=1:max_allocation_size_mb=48:alloc_dealloc_mismatch=0";
}

// The sanitizer's own operator new would end the process instead.
void* operator new(std::size_t bytes) {
  void* memory = std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

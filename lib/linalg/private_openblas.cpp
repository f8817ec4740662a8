// Makes the statically linked OpenBLAS a good guest. cmake/Blas.cmake points its calls here.

#include <sys/mman.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <string_view>

#include "linalg/processor.hpp"

namespace {

// OpenBLAS's work buffers. Its single-threaded builds hand them out without a lock, so that two threads can get the
// same one, and every build ends the process when memory runs out. This pool is lock-free, so it also survives fork.
class BufferPool {
 public:
  ~BufferPool() {
    for (auto& slot : idle_) {
      if (void* buffer = slot.exchange(nullptr)) munmap(buffer, buffer_bytes);
    }
  }

  void* take() {
    for (auto& slot : idle_) {
      if (void* buffer = slot.load() == nullptr ? nullptr : slot.exchange(nullptr)) return buffer;
    }
    void* buffer =
        mmap(nullptr, buffer_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (buffer == MAP_FAILED) throw std::bad_alloc();  // NOLINT(performance-no-int-to-ptr)
    return buffer;
  }

  void give_back(void* buffer) {
    for (auto& slot : idle_) {
      void* empty = nullptr;
      if (slot.compare_exchange_strong(empty, buffer)) return;
    }
    munmap(buffer, buffer_bytes);
  }

 private:
  // OpenBLAS's largest BUFFER_SIZE on x86-64 and Arm, and its padding. Only the pages in use are ever resident.
  static constexpr std::size_t buffer_bytes = std::size_t{129} << 20U;
  std::array<std::atomic<void*>, 64> idle_{};
};

BufferPool pool;

// OpenBLAS goes by processor model, and on models newer than itself picks slow or faulty kernels.
const char* kernels_for_features() {
  switch (bregkern::instruction_set()) {
    case bregkern::InstructionSet::avx512:
      return "SkylakeX";
    case bregkern::InstructionSet::avx2:
      return "Haswell";
    default:
      return nullptr;
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker dictates these names.
extern "C" {

const char* __real_getenv(const char* name);

const char* __wrap_getenv(const char* name) {
  const std::string_view variable = name;
  if (variable == "OPENBLAS_NUM_THREADS") return "1";
  if (variable == "OPENBLAS_VERBOSE") return nullptr;
  const char* value = __real_getenv(name);
  return value == nullptr && variable == "OPENBLAS_CORETYPE" ? kernels_for_features() : value;
}

// Some kernels use what malloc returns without looking.
void* bregkern_malloc_or_throw(std::size_t bytes) {
  void* memory = std::malloc(bytes);
  if (memory == nullptr && bytes > 0) throw std::bad_alloc();
  return memory;
}

void* __wrap_blas_memory_alloc(int /*position*/) { return pool.take(); }

void __wrap_blas_memory_free(void* buffer) { pool.give_back(buffer); }

// LAPACK would print here. It returns the same error to its caller.
void __wrap_xerbla_(const char* /*routine*/, const int* /*argument*/, std::size_t /*length*/) {}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

// dlopen and dlclose, in a host that has a BLAS and OpenMP of its own.

#include <dlfcn.h>

#include <fstream>
#include <vector>

#include "support/harness.hpp"

using namespace testing;

namespace {

int calls_to_host_blas = 0;

long mapped_pages() {
  long pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages;
}

// Large enough for the BLAS and for a second thread.
bool repairs_a_matrix(void* library) {
  constexpr int size = 200;
  std::vector<double> matrix(size * size);
  for (int at = 0; at < size * size; ++at) matrix[at] = (at / size) * (at % size) % 7 / 7.0;
  bk_status status = BK_STATUS_UNSOLVED;
  const auto repair = reinterpret_cast<decltype(&bk_nearest_correlation)>(dlsym(library, "bk_nearest_correlation"));
  repair(matrix.data(), size, size, size, 1, nullptr, matrix.data(), size, size, size, 1, &status, nullptr);
  return status == BK_STATUS_OPTIMAL;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void dgemm_() { ++calls_to_host_blas; }
void dsyevd_() { ++calls_to_host_blas; }
void xerbla_() { ++calls_to_host_blas; }
}
// NOLINTEND(readability-identifier-naming)

TEST(loading_starts_no_thread_and_unloading_leaves_nothing) {
  setenv("OPENBLAS_NUM_THREADS", "8", 1);
  setenv("OMP_NUM_THREADS", "8", 1);
  long pages_when_warm = 0;
  for (int round = 0; round < 12; ++round) {
    void* library = dlopen(BREGKERN_LIBRARY, RTLD_NOW | RTLD_GLOBAL);
    assert_non_null(library);
    assert_int_equal(threads_in_process(), 1);
    assert_null(dlsym(library, "dpotrf_"));
    assert_true(repairs_a_matrix(library));
    assert_int_equal(dlclose(library), 0);
    assert_null(dlopen(BREGKERN_LIBRARY, RTLD_NOW | RTLD_NOLOAD));
    if (round == 3) pages_when_warm = mapped_pages();
  }
  expect_at_most(static_cast<double>(mapped_pages() - pages_when_warm), 25'000);  // Less than one BLAS buffer.
  assert_int_equal(calls_to_host_blas, 0);
}

TEST(the_hosts_openmp_threads_can_each_call_it) {
  void* library = dlopen(BREGKERN_LIBRARY, RTLD_NOW);
  int repaired = 0;
#pragma omp parallel num_threads(3) reduction(+ : repaired)
  repaired += repairs_a_matrix(library) ? 1 : 0;
  assert_int_equal(repaired, 3);
  dlclose(library);
}

#pragma once

#include <cstddef>

#include "linalg/matrix.hpp"

namespace bregkern::fortran {

// A size, passed by address as Fortran wants it.
class Int {
 public:
  explicit Int(Index value) : value_(static_cast<int>(value)) {}
  operator int*() { return &value_; }

 private:
  int value_;
};

using Length = std::size_t;  // Of each character argument, after the others.

// Eigen declares the BLAS.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void dpotrf_(const char* triangle, int* n, double* a, int* lda, int* info, Length = 1);
void dtrtri_(const char* triangle, const char* unit, int* n, double* a, int* lda, int* info, Length = 1, Length = 1);
void dgeqrt_(int* m, int* n, int* block, double* a, int* lda, double* t, int* ldt, double* space, int* info);
void dgemqrt_(const char* side, const char* transpose, int* m, int* n, int* k, int* block, const double* v, int* ldv,
              const double* t, int* ldt, double* c, int* ldc, double* space, int* info, Length = 1, Length = 1);
void dsyevd_(const char* job, const char* triangle, int* n, double* a, int* lda, double* values, double* space,
             int* space_size, int* integers, int* integer_count, int* info, Length = 1, Length = 1);
void ssyevd_(const char* job, const char* triangle, int* n, float* a, int* lda, float* values, float* space,
             int* space_size, int* integers, int* integer_count, int* info, Length = 1, Length = 1);
void dsyev_(const char* job, const char* triangle, int* n, double* a, int* lda, double* values, double* space,
            int* space_size, int* info, Length = 1, Length = 1);
void dgesdd_(const char* job, int* m, int* n, double* a, int* lda, double* values, double* u, int* ldu, double* vt,
             int* ldvt, double* space, int* space_size, int* integers, int* info, Length = 1);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace bregkern::fortran

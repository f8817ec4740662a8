#pragma once

// Include this first in a file that Highway compiles once for each instruction set.
// Only Highway's headers are used, so the library gains no run-time dependency.

#define HWY_IS_DEBUG_BUILD 0  // Its assertions call into its library.
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

#include "linalg/processor.hpp"

// The version of `function` for this processor.
#if defined(__x86_64__) && defined(__GNUC__)
#define BREGKERN_FOR_THIS_PROCESSOR(function)                     \
  (instruction_set() == InstructionSet::avx512 ? N_AVX3::function \
   : instruction_set() == InstructionSet::avx2 ? N_AVX2::function \
                                               : HWY_STATIC_DISPATCH(function))
#else
#define BREGKERN_FOR_THIS_PROCESSOR(function) HWY_STATIC_DISPATCH(function)
#endif

// An array of vectors stays in registers only if every loop over it is unrolled.
#define BREGKERN_UNROLL _Pragma("GCC unroll 16")

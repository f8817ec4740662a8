#include "linalg/processor.hpp"

#include <cstdlib>
#include <string_view>

namespace bregkern {

InstructionSet instruction_set() {
#if defined(__x86_64__) && defined(__GNUC__)
  const char* setting = std::getenv("BREGKERN_SIMD");
  const std::string_view limit = setting == nullptr ? "" : setting;
  __builtin_cpu_init();  // OpenBLAS asks from its constructor, possibly before the compiler's own has run.
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
  const bool avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (avx2 && limit != "baseline") return avx512 && limit != "avx2" ? InstructionSet::avx512 : InstructionSet::avx2;
#endif
  return InstructionSet::baseline;
}

}  // namespace bregkern

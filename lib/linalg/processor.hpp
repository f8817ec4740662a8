#pragma once

namespace bregkern {

enum class InstructionSet { baseline, avx2, avx512 };

// The widest vector instructions that this processor runs and the variable BREGKERN_SIMD allows.
// On 64-bit Arm the baseline is NEON.
InstructionSet instruction_set();

}  // namespace bregkern

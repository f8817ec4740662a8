#pragma once

// Eigen must be included through this file.

#include <cstddef>
#include <cstdint>

#define EIGEN_DEFAULT_DENSE_INDEX_TYPE std::int64_t  // As in the C API.

// Eigen 3.4 frees a matrix's old memory before it asks for the new, and frees it again if that request throws. Its
// resize() prefers this overload, which also forgets the pointer.
namespace Eigen::internal {
template <class Scalar, bool Align>
void conditional_aligned_delete_auto(Scalar*& memory, std::ptrdiff_t size);
}

#include <Eigen/Core>
#include <Eigen/SparseCore>

template <class Scalar, bool Align>
void Eigen::internal::conditional_aligned_delete_auto(Scalar*& memory, std::ptrdiff_t size) {
  conditional_aligned_delete_auto<Scalar, Align>(+memory, static_cast<std::size_t>(size));
  memory = nullptr;
}

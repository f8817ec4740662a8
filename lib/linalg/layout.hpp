#pragma once

#include "linalg/matrix.hpp"

// Callers keep points as rows, in any layout. The library works on panels that have them as columns.

namespace bregkern {

// result = the rows from `first` on, transposed.
void copy_as_columns(const View& rows, Index first, MatrixRef result);
void copy_as_rows(const ConstMatrixRef& columns, Index first, MutableView& result);

}  // namespace bregkern

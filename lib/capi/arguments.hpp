#pragma once

#include <bregkern/divergence.h>

#include <cstdint>

#include "divergence/divergence.hpp"
#include "linalg/error.hpp"
#include "model/limits.hpp"
#include "model/pair_values.hpp"

// Checks on the arrays and sizes that callers pass.

namespace bregkern::capi {

struct Layout {
  Index rows;
  Index columns;
  Index row_stride;
  Index column_stride;
};

void require_size(const char* name, Index size, Index least, Index most = max_count);
// `what` completes "one for each".
void require_count(Index count, Index expected, const char* what);
void require_array(const char* name, const void* array, Index count);

const Divergence& input_divergence(bk_divergence divergence);

Eigen::Map<const Vector> input_vector(const char* name, const double* data, Index count);
// A matrix of finite numbers with at least `least_rows` rows.
View input_matrix(const char* name, const double* data, const Layout& layout, Index least_rows = 1);
// The same, with any values.
View input_matrix_with_gaps(const char* name, const double* data, const Layout& layout, Index least_rows = 1);
// New points for a model to map.
View input_points(const Model& model, const double* data, const Layout& layout);
// A factor of points that are to be compared with rows of that many columns.
const Factor& points_like(const char* name, const Factor& points, Index columns);
// Room for a result of the given shape.
MutableView output_matrix(double* out, const Layout& layout, Index rows, Index columns);

void require_row_numbers(const char* name, const std::int64_t* numbers, Index count, Index rows = max_count);
Pairs input_pairs(Index count, const std::int64_t* i, const std::int64_t* j, Index rows = max_count);

template <class Values, class Element>
void write_array(const Values& values, Index count, Element* out, const char* what) {
  require_count(count, static_cast<Index>(values.size()), what);
  require_array("out", out, count);
  std::copy(values.begin(), values.end(), out);
}

}  // namespace bregkern::capi

#include "tasks/distinct_rows.hpp"

#include <algorithm>
#include <numeric>

namespace bregkern {

DistinctRows::DistinctRows(const Factor& points) : place(points.rows()) {
  Matrix columns(points.columns(), points.rows());
  points.copy_rows(0, columns);
  std::vector<Index> order(points.rows());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](Index a, Index b) {
    return std::lexicographical_compare(&columns(0, a), &columns(0, a) + columns.rows(), &columns(0, b),
                                        &columns(0, b) + columns.rows());
  });
  for (const Index row : order) {
    if (rows.empty() || columns.col(row) != columns.col(rows.back())) rows.push_back(row);
    place[row] = static_cast<Index>(rows.size()) - 1;
  }
}

}  // namespace bregkern

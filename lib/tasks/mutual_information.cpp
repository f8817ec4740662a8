#include "tasks/mutual_information.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "linalg/error.hpp"

namespace bregkern {
namespace {

template <class Counts>
double entropy(const Counts& counts, double total) {
  double sum = 0;
  for (const auto& [label, count] : counts) sum -= count / total * std::log(count / total);
  return sum;
}

}  // namespace

double normalized_mutual_information(const std::int64_t* first, const std::int64_t* second, Index count) {
  std::map<std::pair<std::int64_t, std::int64_t>, double> joint;
  for (Index row = 0; row < count; ++row) {
    if (first[row] >= 0 && second[row] >= 0) joint[{first[row], second[row]}] += 1;
  }
  require(!joint.empty(), "no row has a label in both first and second");
  std::map<std::int64_t, double> first_counts;
  std::map<std::int64_t, double> second_counts;
  double total = 0;
  for (const auto& [labels, rows] : joint) {
    first_counts[labels.first] += rows;
    second_counts[labels.second] += rows;
    total += rows;
  }
  if (joint.size() == 1) return 1;  // One class on each side: the partitions agree.
  const double separate = entropy(first_counts, total) + entropy(second_counts, total);
  return std::clamp(2 * (separate - entropy(joint, total)) / separate, 0.0, 1.0);
}

}  // namespace bregkern

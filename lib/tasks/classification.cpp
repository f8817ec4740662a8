#include "tasks/classification.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "linalg/error.hpp"
#include "tasks/neighbors.hpp"

namespace bregkern {

std::vector<std::int64_t> classify(const Factor& factor, const std::int64_t* labels, const Factor* queries, Index k,
                                   Team& team) {
  std::vector<Index> labelled;
  for (Index row = 0; row < factor.rows(); ++row) {
    if (labels[row] >= 0) labelled.push_back(row);
  }
  const Index spare = queries == nullptr ? 1 : 0;  // For a row that finds itself.
  const auto available = static_cast<Index>(labelled.size());
  require(k + spare <= available, "k is ", k, ", but there are only ", std::max<Index>(0, available - spare),
          " labelled rows to choose from");
  const Factor& asked = queries == nullptr ? factor : *queries;
  const Factor::Pointer subset = available < factor.rows() ? factor.selection(labelled) : nullptr;
  const std::vector<Neighbor> found = nearest_neighbors(subset ? *subset : factor, &asked, k + spare, team);

  std::vector<std::int64_t> result(asked.rows());
  std::vector<std::int64_t> ballots;
  std::unordered_map<std::int64_t, Index> votes;
  for (Index query = 0; query < asked.rows(); ++query) {
    ballots.clear();
    votes.clear();
    for (Index at = query * (k + spare); static_cast<Index>(ballots.size()) < k; ++at) {
      const Index row = labelled[found[at].row];
      if (queries != nullptr || row != query) ++votes[ballots.emplace_back(labels[row])];
    }
    result[query] =
        *std::max_element(ballots.begin(), ballots.end(), [&](auto a, auto b) { return votes[a] < votes[b]; });
  }
  return result;
}

Threshold calibrate_threshold(const Vector& distances, const std::int32_t* similar) {
  const Index count = distances.size();
  const Index dissimilar_count = std::count(similar, similar + count, 0);
  require(dissimilar_count > 0 && dissimilar_count < count, "similar has ", count - dissimilar_count, " similar and ",
          dissimilar_count, " dissimilar pairs, but a threshold needs some of each");
  std::vector<Index> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](Index a, Index b) { return distances[a] < distances[b]; });
  const double above_all = distances.maxCoeff() > 0 ? 2 * distances.maxCoeff() : 1;
  Threshold best{above_all, 0.5};
  Index similar_below = 0;
  for (Index below = 1; below < count; ++below) {
    similar_below += similar[order[below - 1]] != 0 ? 1 : 0;
    const double accuracy = (work(similar_below) / work(count - dissimilar_count) + 1 -
                             work(below - similar_below) / work(dissimilar_count)) /
                            2;
    const double last = distances[order[below - 1]];
    const double next = distances[order[below]];
    if (next > last && accuracy > best.balanced_accuracy) best = {(last + next) / 2, accuracy};
  }
  return best;
}

}  // namespace bregkern

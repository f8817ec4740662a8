#include "model/supervision.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <vector>

#include "linalg/error.hpp"
#include "linalg/quantile.hpp"
#include "model/limits.hpp"

namespace bregkern {
namespace {

// The pair (a, b), a < b, whose number is b (b - 1) / 2 + a.
std::pair<Index, Index> numbered_pair(Index number) {
  auto larger = static_cast<Index>((1 + std::sqrt(work(8, number) + 1)) / 2);
  while (larger * (larger - 1) / 2 > number) --larger;
  while (larger * (larger + 1) / 2 <= number) ++larger;
  return {number - larger * (larger - 1) / 2, larger};
}

Index pairs_among(Index count) { return count * (count - 1) / 2; }

std::vector<double> sample_nonzero_distances(const Factor& factor) {
  constexpr Index sample_size = 2000;
  if (factor.is_identity()) return {2};
  std::vector<double> distances;
  Vector difference(factor.columns());
  const auto measure = [&](Index row, Index other) {
    factor.subtract_rows(row, other, difference);
    if (const double distance = difference.squaredNorm(); distance > 0) distances.push_back(distance);
  };
  const Index pairs = pairs_among(factor.rows());
  for (const Index number : Random(0).distinct(std::min(sample_size, pairs), pairs)) {
    const auto [row, other] = numbered_pair(number);
    measure(row, other);
  }
  if (distances.empty()) {  // Nearly all rows are equal: look for those that are not.
    for (Index row = 1; row < factor.rows(); ++row) measure(0, row);
  }
  if (distances.empty()) distances.push_back(1);
  return distances;
}

// The labelled rows of each class, classes in order of first appearance.
std::vector<std::vector<std::int32_t>> group_by_class(const std::int64_t* labels, Index rows) {
  std::unordered_map<std::int64_t, std::size_t> numbers;
  std::vector<std::vector<std::int32_t>> classes;
  for (Index row = 0; row < rows; ++row) {
    if (labels[row] < 0) continue;
    const auto [entry, is_new] = numbers.try_emplace(labels[row], classes.size());
    if (is_new) classes.emplace_back();
    classes[entry->second].push_back(static_cast<std::int32_t>(row));
  }
  return classes;
}

// Percentiles of a sample of the factor's nonzero squared distances. The sample is the same every time.
struct TypicalDistances {
  explicit TypicalDistances(const Factor& factor);

  Constraint pair(Index row, Index other, bool similar, double weight) const;

  double near;
  double median;
  double far;
};

TypicalDistances::TypicalDistances(const Factor& factor) {
  std::vector<double> distances = sample_nonzero_distances(factor);
  near = quantile(distances, 0.05);
  median = quantile(distances, 0.5);
  far = quantile(distances, 0.95);
  if (far <= near * (1 + 1e-6)) {  // Equidistant points, as under the identity, would meet both bounds already.
    near /= 2;
    far *= 2;
  }
}

Constraint TypicalDistances::pair(Index row, Index other, bool similar, double weight) const {
  return {Kind::distance,
          similar ? Relation::at_most : Relation::at_least,
          true,
          static_cast<std::int32_t>(row),
          static_cast<std::int32_t>(other),
          0,
          similar ? near : far,
          weight};
}

}  // namespace

Index default_pair_count(Index classes, Index columns) {
  constexpr double most = 5e6;  // Labels that are nearly all different must not ask for all n^2 pairs.
  return static_cast<Index>(std::clamp(std::max(work(20, classes, classes), work(20, columns)), 1000.0, most));
}

double median_squared_distance(const Factor& factor) { return TypicalDistances(factor).median; }

Batch pair_constraints(const Factor& factor, const Pairs& pairs, const std::int32_t* similar, double weight) {
  const TypicalDistances typical(factor);
  Batch batch;
  batch.constraints.reserve(pairs.count);
  for (Index at = 0; at < pairs.count; ++at) {
    batch.constraints.push_back(typical.pair(pairs.first[at], pairs.second[at], similar[at] != 0, weight));
  }
  return batch;
}

Batch triplet_constraints(const Factor& factor, const Pairs& near, const std::int64_t* far, const double* margins,
                          double weight) {
  const TypicalDistances typical(factor);
  Batch batch;
  batch.constraints.reserve(near.count);
  for (Index at = 0; at < near.count; ++at) {
    batch.constraints.push_back({Kind::triplet, Relation::at_most, true, static_cast<std::int32_t>(near.first[at]),
                                 static_cast<std::int32_t>(near.second[at]), static_cast<std::int32_t>(far[at]),
                                 0 - (margins == nullptr ? typical.median : margins[at]), weight});
  }
  return batch;
}

Batch label_constraints(const Factor& factor, const std::int64_t* labels, Index count, double weight, Random& random) {
  const auto classes = group_by_class(labels, factor.rows());
  std::vector<std::int32_t> labelled;  // Class by class.
  Index similar_pairs = 0;
  for (const auto& members : classes) {
    labelled.insert(labelled.end(), members.begin(), members.end());
    similar_pairs += pairs_among(static_cast<Index>(members.size()));
  }
  require(labelled.size() >= 2, "labels has ", labelled.size(), " labelled rows, but a pair needs 2");
  const Index all_pairs = pairs_among(static_cast<Index>(labelled.size()));
  if (count == 0) count = default_pair_count(static_cast<Index>(classes.size()), factor.columns());
  count = std::min(count, all_pairs);
  require<TooLarge>(count <= max_count, "pairs is ", count, ", but the limit is ", max_count);
  const Index dissimilar_pairs = all_pairs - similar_pairs;
  const Index similar_count = std::clamp(count / 2, count - dissimilar_pairs, similar_pairs);

  const TypicalDistances typical(factor);
  Batch batch;
  batch.constraints.reserve(count);
  // Pairs are numbered class by class: those within the class, or those with a member of an earlier class.
  const auto draw = [&](bool similar, Index wanted, Index existing) {
    auto members = classes.begin();
    Index earlier_rows = 0;
    Index earlier_pairs = 0;
    const auto size = [&] { return static_cast<Index>(members->size()); };
    const auto pairs_of_class = [&] { return similar ? pairs_among(size()) : size() * earlier_rows; };
    for (const Index number : random.distinct(wanted, existing)) {
      for (; number >= earlier_pairs + pairs_of_class(); ++members) {
        earlier_pairs += pairs_of_class();
        earlier_rows += size();
      }
      const Index local = number - earlier_pairs;
      const auto [a, b] = similar ? numbered_pair(local) : std::pair(local / size(), local % size());
      batch.constraints.push_back(typical.pair(similar ? (*members)[a] : labelled[a], (*members)[b], similar, weight));
    }
  };
  draw(true, similar_count, similar_pairs);
  draw(false, count - similar_count, dissimilar_pairs);
  random.shuffle(batch.constraints);
  return batch;
}

}  // namespace bregkern

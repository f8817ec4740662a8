#include "model/constraints.hpp"

#include <algorithm>
#include <utility>

#include "linalg/error.hpp"
#include "model/limits.hpp"

namespace bregkern {
namespace {

std::string subject(const Constraint& constraint) {
  return text("distance between rows ", Position{constraint.i}, " and ", Position{constraint.j});
}

}  // namespace

void ConstraintSet::make_room(Index constraints, std::size_t batches) {
  require<TooLarge>(size_ + constraints <= max_count, "the set would hold ", size_ + constraints,
                    " constraints, but the limit is ", max_count);
  if (batches_.size() + batches > batches_.capacity()) batches_.reserve(2 * batches_.size() + batches);
}

void ConstraintSet::append(Batch batch) {
  const auto count = static_cast<Index>(batch.constraints.size());
  if (count == 0) return;
  make_room(count, 1);
  batches_.push_back({size_, std::make_shared<const Batch>(std::move(batch))});
  size_ += count;
}

void ConstraintSet::append(const ConstraintSet& other) {
  const std::vector<Entry> added = other.batches_;  // A copy, since `other` may be this set.
  make_room(other.size_, added.size());
  for (const auto& [first, batch] : added) batches_.push_back({size_ + first, batch});
  size_ += other.size_;
}

const Constraint& ConstraintSet::operator[](Index number) const {
  const auto after = std::partition_point(batches_.begin(), batches_.end(),
                                          [number](const Entry& entry) { return entry.first <= number; });
  return after[-1].batch->constraints[number - after[-1].first];
}

void ConstraintSet::require_rows(Index rows) const {
  for_each([&](Index number, const Constraint& constraint, const Batch&) {
    const Index highest = std::max({constraint.i, constraint.j, constraint.k});
    if (highest < rows) return;
    throw InvalidArgument(
        text(describe(number), " needs row ", Position{highest}, ", but the factor has ", rows, " rows"));
  });
}

std::string ConstraintSet::describe(Index number) const {
  const Constraint& constraint = (*this)[number];
  const char* relation = " = ";
  if (constraint.relation == Relation::at_most) relation = " <= ";
  if (constraint.relation == Relation::at_least) relation = " >= ";
  return text("constraint ", Position{number}, " (", subject(constraint), relation, constraint.bound, ")");
}

}  // namespace bregkern

#include "model/constraints.hpp"

#include <algorithm>
#include <utility>

#include "linalg/error.hpp"
#include "model/limits.hpp"

namespace bregkern {
namespace {

std::string subject(const Constraint& constraint) {
  const Position i{constraint.i};
  const Position j{constraint.j};
  switch (constraint.kind) {
    case Kind::distance:
      return text("distance between rows ", i, " and ", j);
    case Kind::entry:
      return text("entry ", i, ", ", j);
    case Kind::triplet:
      return text("distance from row ", i, " to ", j, " less that to ", Position{constraint.k});
    case Kind::trace:
      return "trace";
    default:
      return "matrix";
  }
}

// How many rows the factor must have, if the form says.
std::optional<Index> height(const Form& form) {
  if (const auto* dense = std::get_if<DenseForm>(&form)) return dense->matrix.rows();
  if (const auto* low_rank = std::get_if<LowRankForm>(&form)) return low_rank->vectors.rows();
  return std::nullopt;
}

}  // namespace

SparseForm SparseForm::of_entries(const Pairs& pairs, const double* values) {
  SparseForm form;
  form.rows.assign(pairs.first, pairs.first + pairs.count);
  form.rows.insert(form.rows.end(), pairs.second, pairs.second + pairs.count);
  std::sort(form.rows.begin(), form.rows.end());
  form.rows.erase(std::unique(form.rows.begin(), form.rows.end()), form.rows.end());
  const auto place = [&](Index row) {
    return static_cast<int>(std::lower_bound(form.rows.begin(), form.rows.end(), row) - form.rows.begin());
  };
  std::vector<Eigen::Triplet<double>> halves;
  halves.reserve(2 * pairs.count);
  for (Index at = 0; at < pairs.count; ++at) {
    halves.emplace_back(place(pairs.first[at]), place(pairs.second[at]), values[at] / 2);
    halves.emplace_back(halves.back().col(), halves.back().row(), values[at] / 2);
  }
  form.matrix.resize(static_cast<Index>(form.rows.size()), static_cast<Index>(form.rows.size()));
  form.matrix.setFromTriplets(halves.begin(), halves.end());
  return form;
}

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
  for_each([&](Index number, const Constraint& constraint, const Batch& batch) {
    const Index own_rows = height(batch.form).value_or(rows);
    require(own_rows == rows, "constraint ", Position{number}, " has ", own_rows, " rows, but the factor has ", rows);
    const auto* sparse = std::get_if<SparseForm>(&batch.form);
    const std::int32_t last = sparse == nullptr || sparse->rows.empty() ? 0 : sparse->rows.back();
    const Index highest = std::max({constraint.i, constraint.j, constraint.k, last});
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

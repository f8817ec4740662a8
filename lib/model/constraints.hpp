#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "model/pair_values.hpp"

namespace bregkern {

// The value is the sign that the constraint's multiplier may take.
enum class Relation : std::int8_t { at_least = -1, equal = 0, at_most = 1 };

enum class Kind : std::uint8_t {
  distance,  // d(i, j), a squared distance
  entry,     // K(i, j)
  triplet,   // d(i, j) - d(i, k)
  trace,
  matrix  // With the batch's form as A.
};

// tr(K A) `relation` bound.
struct Constraint {
  Kind kind;
  Relation relation;
  bool relative_weight;  // The solver scales the weight to the divergence and to K0.
  std::int32_t i;
  std::int32_t j;
  std::int32_t k;
  double bound;
  double weight;  // Infinite for a hard constraint.

  bool may_be_semidefinite() const { return kind != Kind::triplet && (kind != Kind::entry || i == j); }
};

// A = vectors * diag(scales) * vectors'
struct LowRankForm {
  Matrix vectors;
  Vector scales;
};

struct DenseForm {
  Matrix matrix;
};

// A is zero outside these rows and columns, which ascend.
struct SparseForm {
  // The A for which tr(K A) is the sum of values[p] K(first[p], second[p]).
  static SparseForm of_entries(const Pairs& pairs, const double* values);

  std::vector<std::int32_t> rows;
  Sparse matrix;
};

using Form = std::variant<std::monostate, LowRankForm, DenseForm, SparseForm>;

// The constraints that one call added.
struct Batch {
  std::vector<Constraint> constraints;
  Form form{};
};

// Constraints in order. Copies share their batches, which never change.
class ConstraintSet {
 public:
  Index size() const { return size_; }

  void save(Writer& writer) const;
  static ConstraintSet load(Reader& reader);

  void append(Batch batch);
  void append(const ConstraintSet& other);

  // visit(number, constraint, batch) for each constraint in order.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const auto& [first, batch] : batches_) {
      Index number = first;
      for (const Constraint& constraint : batch->constraints) visit(number++, constraint, *batch);
    }
  }

  const Constraint& operator[](Index number) const;

  // Throws unless every constraint speaks of rows that a factor of this height has.
  void require_rows(Index rows) const;

  // "constraint 4 (distance between rows 2 and 7 >= 1.5)"
  std::string describe(Index number) const;

 private:
  struct Entry {
    Index first;
    std::shared_ptr<const Batch> batch;
  };

  void make_room(Index constraints, std::size_t batches);

  std::vector<Entry> batches_;
  Index size_ = 0;
};

}  // namespace bregkern

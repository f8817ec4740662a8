#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "model/supervision.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

// Bounds are squares of the data, and the solver divides by them and by the weights.
bool in_range(double size) { return size >= 1 / square(max_magnitude) && size <= square(max_magnitude); }

// A name comes in parts, which are joined only for a message.
template <class... Place>
void require_weight(double weight, const Place&... name) {
  require(weight == infinity || in_range(weight), name..., " is ", weight,
          ", but a weight must be positive (1e-120 to 1e120), or infinite for a hard constraint");
}

template <class... Place>
void require_bound(double bound, const Place&... name) {
  require(bound == 0 || in_range(std::abs(bound)), name..., " is ", bound,
          ", but a bound must be finite (0, or 1e-120 to 1e120 in size)");
}

template <class... Place>
Relation checked_relation(bk_relation relation, const Place&... name) {
  require(relation >= BK_AT_LEAST && relation <= BK_AT_MOST, name..., " is ", relation,
          ", but it must be BK_AT_MOST, BK_EQUAL or BK_AT_LEAST");
  return static_cast<Relation>(relation);
}

Batch pair_batch(Kind kind, const Pairs& pairs, const bk_relation* relations, const double* bounds,
                 const double* weights) {
  require_array("relations", relations, pairs.count);
  require_array("bounds", bounds, pairs.count);
  Batch batch;
  batch.constraints.reserve(pairs.count);
  for (Index at = 0; at < pairs.count; ++at) {
    const Position place{at};
    double weight = infinity;
    if (weights != nullptr) weight = weights[at];
    require_weight(weight, "weights[", place, "]");
    require_bound(bounds[at], "bounds[", place, "]");
    require(kind != Kind::distance || bounds[at] >= 0, "bounds[", place, "] is ", bounds[at],
            ", but a squared distance cannot be negative");
    batch.constraints.push_back({kind, checked_relation(relations[at], "relations[", place, "]"), false,
                                 static_cast<std::int32_t>(pairs.first[at]),
                                 static_cast<std::int32_t>(pairs.second[at]), 0, bounds[at], weight});
  }
  return batch;
}

void add_one(bk_constraints* constraints, Kind kind, Form form, bk_relation relation, double bound, double weight) {
  require_bound(bound, "bound");
  require_weight(weight, "weight");
  const Constraint constraint{kind, checked_relation(relation, "relation"), false, 0, 0, 0, bound, weight};
  open(constraints, "constraints").append(Batch{{constraint}, std::move(form)});
}

}  // namespace

bk_error bk_constraints_create(bk_constraints** result) {
  return guarded([&] { give(result); });
}

void bk_constraints_free(bk_constraints* constraints) { release(constraints); }

bk_error bk_constraints_count(const bk_constraints* constraints, int64_t* result) {
  return guarded([&] { output(result) = open(constraints, "constraints").size(); });
}

bk_error bk_constraints_append(bk_constraints* constraints, const bk_constraints* more) {
  return guarded([&] { open(constraints, "constraints").append(open(more, "more")); });
}

bk_error bk_constraints_add_distances(bk_constraints* constraints, int64_t count, const int64_t* i, const int64_t* j,
                                      const bk_relation* relations, const double* bounds, const double* weights) {
  return guarded([&] {
    open(constraints, "constraints")
        .append(pair_batch(Kind::distance, input_pairs(count, i, j), relations, bounds, weights));
  });
}

bk_error bk_constraints_add_entries(bk_constraints* constraints, int64_t count, const int64_t* i, const int64_t* j,
                                    const bk_relation* relations, const double* bounds, const double* weights) {
  return guarded([&] {
    open(constraints, "constraints")
        .append(pair_batch(Kind::entry, input_pairs(count, i, j), relations, bounds, weights));
  });
}

bk_error bk_constraints_add_differences(bk_constraints* constraints, int64_t count, const int64_t* i, const int64_t* j,
                                        const int64_t* k, const bk_relation* relations, const double* bounds,
                                        const double* weights) {
  return guarded([&] {
    Batch batch = pair_batch(Kind::triplet, input_pairs(count, i, j), relations, bounds, weights);
    require_row_numbers("k", k, count);
    for (Index at = 0; at < count; ++at) batch.constraints[at].k = static_cast<std::int32_t>(k[at]);
    open(constraints, "constraints").append(std::move(batch));
  });
}

bk_error bk_constraints_add_trace(bk_constraints* constraints, bk_relation relation, double bound, double weight) {
  return guarded([&] { add_one(constraints, Kind::trace, {}, relation, bound, weight); });
}

bk_error bk_constraints_add_vectors(bk_constraints* constraints, const double* data, int64_t rows, int64_t columns,
                                    int64_t row_stride, int64_t column_stride, const double* scales,
                                    bk_relation relation, double bound, double weight) {
  return guarded([&] {
    const View vectors = input_matrix("data", data, {rows, columns, row_stride, column_stride});
    LowRankForm form{vectors, Vector::Ones(columns)};
    if (scales != nullptr) form.scales = input_vector("scales", scales, columns);
    add_one(constraints, Kind::matrix, std::move(form), relation, bound, weight);
  });
}

bk_error bk_constraints_add_matrix(bk_constraints* constraints, const double* data, int64_t rows, int64_t columns,
                                   int64_t row_stride, int64_t column_stride, bk_relation relation, double bound,
                                   double weight) {
  return guarded([&] {
    DenseForm form{symmetrized("data", input_matrix("data", data, {rows, columns, row_stride, column_stride}))};
    add_one(constraints, Kind::matrix, std::move(form), relation, bound, weight);
  });
}

bk_error bk_constraints_add_sparse(bk_constraints* constraints, int64_t count, const int64_t* i, const int64_t* j,
                                   const double* values, bk_relation relation, double bound, double weight) {
  return guarded([&] {
    require_size("count", count, 0, max_count / 2);
    const Pairs pairs = input_pairs(count, i, j);
    add_one(constraints, Kind::matrix, SparseForm::of_entries(pairs, input_vector("values", values, count).data()),
            relation, bound, weight);
  });
}

bk_error bk_constraints_add_triplets(bk_constraints* constraints, const bk_factor* factor, int64_t count,
                                     const int64_t* i, const int64_t* j, const int64_t* k, const double* margins,
                                     double weight) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    const Pairs pairs = input_pairs(count, i, j, source.rows());
    require_row_numbers("k", k, count, source.rows());
    require_weight(weight, "weight");
    for (Index at = 0; margins != nullptr && at < count; ++at) {
      require_bound(margins[at], "margins[", Position{at}, "]");
      require(margins[at] >= 0, "margins[", Position{at}, "] is ", margins[at], ", but a margin cannot be negative");
    }
    open(constraints, "constraints").append(triplet_constraints(source, pairs, k, margins, weight));
  });
}

bk_error bk_constraints_add_pairs(bk_constraints* constraints, const bk_factor* factor, int64_t count, const int64_t* i,
                                  const int64_t* j, const int32_t* similar, double weight) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    const Pairs pairs = input_pairs(count, i, j, source.rows());
    require_array("similar", similar, count);
    require_weight(weight, "weight");
    open(constraints, "constraints").append(pair_constraints(source, pairs, similar, weight));
  });
}

bk_error bk_constraints_add_labels(bk_constraints* constraints, const bk_factor* factor, int64_t count,
                                   const int64_t* labels, int64_t pairs, double weight, const bk_options* options) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    require_count(count, source.rows(), "row of the factor");
    require_array("labels", labels, count);
    require(pairs >= 0, "pairs is ", pairs, ", but it cannot be negative");
    require_weight(weight, "weight");
    Random random(options_or_defaults(options).seed);
    open(constraints, "constraints").append(label_constraints(source, labels, pairs, weight, random));
  });
}

bk_error bk_default_pair_count(int64_t classes, int64_t columns, int64_t* result) {
  return guarded([&] {
    require_size("classes", classes, 1, INT64_MAX);
    require_size("columns", columns, 1, max_dimension);
    output(result) = default_pair_count(classes, columns);
  });
}

bk_error bk_constraints_read(const bk_constraints* constraints, int64_t count, bk_kind* out_kinds, int64_t* out_i,
                             int64_t* out_j, int64_t* out_k, bk_relation* out_relations, double* out_bounds,
                             double* out_weights) {
  return guarded([&] {
    const ConstraintSet& set = open(constraints, "constraints");
    require_count(count, set.size(), "constraint");
    set.for_each([&](Index number, const Constraint& constraint, const Batch&) {
      if (out_kinds != nullptr) out_kinds[number] = static_cast<bk_kind>(constraint.kind);
      if (out_i != nullptr) out_i[number] = constraint.i;
      if (out_j != nullptr) out_j[number] = constraint.j;
      if (out_k != nullptr) out_k[number] = constraint.k;
      if (out_relations != nullptr) out_relations[number] = static_cast<bk_relation>(constraint.relation);
      if (out_bounds != nullptr) out_bounds[number] = constraint.bound;
      if (out_weights != nullptr) out_weights[number] = constraint.weight;
    });
  });
}

// How models, factors and constraint sets are saved and loaded.

#include <cmath>

#include "model/constraints.hpp"
#include "model/learned_map.hpp"
#include "model/limits.hpp"
#include "model/point_maps.hpp"
#include "model/standardization.hpp"

namespace bregkern {
namespace {

std::shared_ptr<const PointMap> load_map(Reader& reader, Index input_dimension, int depth) {
  switch (static_cast<MapKind>(reader.integer(1, static_cast<std::int64_t>(MapKind::stacked)))) {
    case MapKind::standardization:
      return std::make_shared<Standardization>(reader, input_dimension);
    case MapKind::learned:
      return std::make_shared<LearnedMap>(reader, input_dimension);
    case MapKind::affine:
      return std::make_shared<AffineMap>(reader, input_dimension);
    case MapKind::kernel:
      return std::make_shared<KernelMap>(KernelMap::load(reader, input_dimension));
    default:
      return std::make_shared<StackedMap>(reader, input_dimension, depth);
  }
}

void save_form(Writer& /*writer*/, std::monostate /*none*/) {}

void save_form(Writer& writer, const LowRankForm& form) {
  writer.matrix(form.vectors);
  writer.matrix(form.scales);
}

void save_form(Writer& writer, const DenseForm& form) { writer.matrix(form.matrix); }

void save_form(Writer& writer, const SparseForm& form) {
  writer.integer(form.matrix.nonZeros());
  for (Index column = 0; column < form.matrix.cols(); ++column) {
    for (Sparse::InnerIterator entry(form.matrix, column); entry; ++entry) {
      writer.integer(form.rows[entry.row()]);
      writer.integer(form.rows[column]);
      writer.real(entry.value());
    }
  }
}

Form load_sparse_form(Reader& reader) {
  const Index count = reader.count(3);
  std::vector<std::int64_t> rows(count);
  std::vector<std::int64_t> columns(count);
  Vector values(count);
  for (Index at = 0; at < count; ++at) {
    rows[at] = reader.integer(0, max_count);
    columns[at] = reader.integer(0, max_count);
    values[at] = reader.real();
  }
  reader.expect(values.allFinite(), "a sparse matrix is not finite");
  return SparseForm::of_entries({count, rows.data(), columns.data()}, values.data());
}

Form load_form(Reader& reader) {
  const std::int64_t kind = reader.integer(0, 3);
  if (kind == 0) return {};
  if (kind == 3) return load_sparse_form(reader);
  Matrix matrix = reader.matrix(-1, -1);
  reader.expect(matrix.size() > 0 && (kind == 1 || matrix.rows() == matrix.cols()),
                "a constraint's matrix has a wrong shape");
  require_finite("a constraint's matrix", view_of(matrix));
  if (kind == 2) return DenseForm{std::move(matrix)};
  Vector scales = reader.matrix(matrix.cols(), 1);
  return LowRankForm{std::move(matrix), std::move(scales)};
}

Constraint load_constraint(Reader& reader) {
  const auto row = [&] { return static_cast<std::int32_t>(reader.integer(0, max_count)); };
  const Constraint constraint{static_cast<Kind>(reader.integer(0, static_cast<std::int64_t>(Kind::matrix))),
                              static_cast<Relation>(reader.integer(-1, 1)),
                              reader.integer(0, 1) == 1,
                              row(),
                              row(),
                              row(),
                              reader.real(),
                              reader.real()};
  reader.expect(std::isfinite(constraint.bound) && constraint.weight > 0, "a bound or a weight is out of range");
  return constraint;
}

}  // namespace

void Model::save(Writer& writer) const {
  writer.integer(input_dimension_);
  writer.integer(static_cast<Index>(steps_.size()));
  for (const auto& step : steps_) step->save(writer);
}

Model Model::load(Reader& reader, int depth) {
  reader.expect(depth <= max_depth, "sources are nested too deeply");
  Model model(reader.integer(1, max_dimension));
  for (Index left = reader.count(2); left > 0; --left) {
    model.steps_.push_back(load_map(reader, model.output_dimension(), depth));
    reader.expect(model.output_dimension() >= 1 && model.output_dimension() <= max_dimension,
                  "a step has a wrong size");
  }
  return model;
}

void Factor::save(Writer& writer) const {
  model_.save(writer);
  writer.integer(is_identity() ? 0 : rows_);
  Matrix panel;
  for (Index first = 0; first < rows_ && !is_identity(); first += panel_width) {
    panel.resize(columns(), std::min(panel_width, rows_ - first));
    if (!writer.only_counts()) copy_rows(first, panel);
    writer.words(panel.data(), panel.size());
  }
  writer.integer(static_cast<Index>(landmarks_.size()));
  writer.words(landmarks_.data(), static_cast<Index>(landmarks_.size()));
  writer.integer(summary_ ? 1 : 0);
  if (summary_) writer.matrix(summary_->matrix());
}

Factor::Pointer Factor::load(Reader& reader) {
  const Model model = Model::load(reader);
  const Index rows = reader.integer(0, std::min(max_count, reader.words_left() / model.output_dimension()));
  auto factor = std::make_shared<Factor>(rows == 0 ? model.output_dimension() : rows, model);
  if (rows > 0) {
    MutableView storage = factor->allocate();
    reader.words(storage.data(), storage.size());
    reader.expect(storage.allFinite(), "the factor is not finite");
  }
  factor->landmarks_.resize(reader.count(1));
  for (Index& landmark : factor->landmarks_) landmark = reader.integer(0, factor->rows() - 1);
  if (reader.integer(0, rows > 0 ? 1 : 0) == 1) {
    const Matrix summary = reader.matrix(-1, factor->columns());
    reader.expect(summary.rows() > 0, "the summary is empty");
    Team alone(1);
    factor->summary_ = of_matrix(summary, alone);
  }
  return factor;
}

void ConstraintSet::save(Writer& writer) const {
  writer.integer(static_cast<Index>(batches_.size()));
  for (const auto& [first, batch] : batches_) {
    writer.integer(static_cast<Index>(batch->constraints.size()));
    for (const Constraint& constraint : batch->constraints) {
      for (const Index field :
           {static_cast<Index>(constraint.kind), static_cast<Index>(constraint.relation),
            Index{constraint.relative_weight}, Index{constraint.i}, Index{constraint.j}, Index{constraint.k}}) {
        writer.integer(field);
      }
      writer.real(constraint.bound);
      writer.real(constraint.weight);
    }
    writer.integer(static_cast<Index>(batch->form.index()));
    std::visit([&](const auto& form) { save_form(writer, form); }, batch->form);
  }
}

ConstraintSet ConstraintSet::load(Reader& reader) {
  ConstraintSet set;
  for (Index batches = reader.count(2); batches > 0; --batches) {
    Batch batch;
    batch.constraints.resize(reader.count(8));
    for (Constraint& constraint : batch.constraints) constraint = load_constraint(reader);
    batch.form = load_form(reader);
    set.append(std::move(batch));
  }
  return set;
}

}  // namespace bregkern

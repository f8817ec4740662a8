#include "model/learned_map.hpp"

#include <utility>

#include "linalg/products.hpp"

namespace bregkern {

LearnedMap::LearnedMap(Matrix core, std::optional<Matrix> basis, Team& team) : core_(std::move(core)) {
  if (!basis) return;
  const Index dimension = basis->rows();
  const bool spans_everything = basis->cols() == dimension;
  if (!spans_everything) core_.diagonal().array() -= 1;  // B' = I + Q (core - I) Q'
  if (3 * basis->cols() < dimension) {
    basis_ = std::move(basis);
    return;
  }
  core_ = product(product(*basis, core_, team), basis->transpose(), team);
  if (!spans_everything) core_.diagonal().array() += 1;
}

LearnedMap::LearnedMap(Reader& reader, Index dimension) {
  if (reader.integer(0, 1) == 1) basis_ = reader.matrix(dimension, -1);
  const Index size = basis_ ? basis_->cols() : dimension;
  core_ = reader.matrix(size, size);
}

void LearnedMap::save(Writer& writer) const {
  writer.integer(static_cast<std::int64_t>(MapKind::learned));
  writer.integer(basis_ ? 1 : 0);
  if (basis_) writer.matrix(*basis_);
  writer.matrix(core_);
}

void LearnedMap::apply(Matrix& points) const {
  if (basis_) {
    const Matrix change = core_ * (basis_->transpose() * points);
    points.noalias() += *basis_ * change;
  } else {
    points = core_ * points;
  }
}

void LearnedMap::write_b(MutableView b) const {
  if (!basis_) return copy_as_rows(core_, 0, b);
  const Matrix left = *basis_ * core_;
  for (Index first = 0; first < b.rows(); first += panel_width) {
    const Index count = std::min(panel_width, b.rows() - first);
    Matrix rows = left * basis_->middleRows(first, count).transpose();
    rows.diagonal(-first).array() += 1;
    copy_as_rows(rows, first, b);
  }
}

}  // namespace bregkern

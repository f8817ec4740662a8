#include "model/model.hpp"

#include <utility>

namespace bregkern {
namespace {

void copy_lines(Index length, Index lines, const double* from, Index from_stride, double* to, Index to_stride) {
  if (from_stride == length && to_stride == length) length *= std::exchange(lines, 1);
  for (Index line = 0; line < lines; ++line) std::copy_n(from + line * from_stride, length, to + line * to_stride);
}

}  // namespace

Model Model::then(std::shared_ptr<const PointMap> step) const {
  Model longer = *this;
  longer.steps_.push_back(std::move(step));
  return longer;
}

int Model::depth() const {
  int deepest = 0;
  for (const auto& step : steps_) deepest = std::max(deepest, step->depth());
  return deepest;
}

void Model::apply(Matrix& points) const {
  for (const auto& step : steps_) step->apply(points);
}

void Model::transform(const View& points, MutableView result, Team& team) const {
  const int parts = team.parts_for(work(points.rows(), input_dimension_, output_dimension()));
  std::vector<Matrix> panels(parts);
  team.panels(parts, points.rows(), panel_width, [&](int part, Index first, Index count) {
    Matrix& panel = panels[part];
    panel.resize(input_dimension_, count);
    copy_as_columns(points, first, panel);
    apply(panel);
    copy_as_rows(panel, first, result);
  });
}

void copy_as_columns(const View& rows, Index first, MatrixRef result) {
  if (rows.colStride() == 1) {
    return copy_lines(result.rows(), result.cols(), rows.data() + first * rows.rowStride(), rows.rowStride(),
                      result.data(), result.outerStride());
  }
  constexpr Index band = 8;  // A cache line of the result, filled from eight streams.
  for (Index column = 0; column < rows.cols(); column += band) {
    const Index width = std::min(band, rows.cols() - column);
    result.middleRows(column, width) = rows.block(first, column, result.cols(), width).transpose();
  }
}

void copy_as_rows(const ConstMatrixRef& columns, Index first, MutableView& result) {
  if (result.colStride() == 1) {
    copy_lines(columns.rows(), columns.cols(), columns.data(), columns.outerStride(),
               result.data() + first * result.rowStride(), result.rowStride());
  } else {
    result.middleRows(first, columns.cols()) = columns.transpose();
  }
}

}  // namespace bregkern

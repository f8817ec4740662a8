#include "model/model.hpp"

#include <utility>

namespace bregkern {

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
  Index widest = output_dimension();
  for (const auto& step : steps_) widest = std::max(widest, step->output_dimension());
  const int parts = team.parts_for(work(points.rows(), std::max(input_dimension_, widest), widest));
  std::vector<Matrix> panels(parts);
  team.panels(parts, points.rows(), panel_width, [&](int part, Index first, Index count) {
    Matrix& panel = panels[part];
    panel.resize(input_dimension_, count);
    copy_as_columns(points, first, panel);
    apply(panel);
    copy_as_rows(panel, first, result);
  });
}

}  // namespace bregkern

#include "model/standardization.hpp"

#include <vector>

namespace bregkern {
namespace {

// The mean over all points of moment(point - origin).
template <class Moment>
Vector mean_about(const Vector& origin, const View& points, Team& team, const Moment& moment) {
  const int parts = team.parts_for(work(4, points.size()));
  std::vector<Vector> sums(parts, Vector::Zero(points.cols()));
  team.panels(parts, points.rows(), panel_width, [&](int part, Index first, Index count) {
    Matrix panel(points.cols(), count);
    copy_as_columns(points, first, panel);
    Vector sum = Vector::Zero(points.cols());
    for (const auto& point : panel.colwise()) sum += moment(point - origin);
    sums[part] += sum;
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  return sums[0] / work(points.rows());
}

}  // namespace

Standardization::Standardization(const View& points, Team& team) {
  const Vector first = points.row(0);  // Summing offsets from a real point keeps large means exact.
  centre_ = first + mean_about(first, points, team, [](const auto& offset) { return offset; });
  const Vector variance = mean_about(centre_, points, team, [](const auto& offset) { return offset.cwiseAbs2(); });
  const Eigen::ArrayXd deviation =
      (variance.array() * work(points.rows()) / std::max(1.0, work(points.rows() - 1))).sqrt();
  // A column that varies only in its last bits, as 0.1 + 0.2 does from 0.3, is constant.
  scale_ = (deviation > 4 * epsilon * centre_.array().abs()).select(deviation.inverse(), 0);
}

void Standardization::apply(Matrix& points) const {
  for (auto point : points.colwise()) point = (point - centre_).cwiseProduct(scale_);
}

void Standardization::save(Writer& writer) const {
  writer.integer(static_cast<std::int64_t>(MapKind::standardization));
  writer.matrix(centre_);
  writer.matrix(scale_);
}

Factor::Pointer standardized_factor(const View& points, Team& team) {
  return Factor::of_points(points, Model(points.cols()).then(std::make_shared<Standardization>(points, team)), team);
}

}  // namespace bregkern

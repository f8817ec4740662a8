#include "model/point_maps.hpp"

#include <cmath>

#include "linalg/point_kernels.hpp"
#include "model/limits.hpp"

namespace bregkern {

AffineMap::AffineMap(Reader& reader, Index input_dimension)
    : matrix_(reader.matrix(-1, input_dimension)), origin_(reader.matrix(input_dimension, 1)) {}

void AffineMap::apply(Matrix& points) const {
  points.colwise() -= origin_;
  points = matrix_ * points;
}

void AffineMap::save(Writer& writer) const {
  writer.integer(static_cast<std::int64_t>(MapKind::affine));
  writer.matrix(matrix_);
  writer.matrix(origin_);
}

double KernelFormula::of_itself(const ConstVectorRef& point) const {
  return degree == 0 ? 1 : std::pow(point.squaredNorm() + parameter, degree);
}

KernelMap::KernelMap(const KernelFormula& formula, Matrix landmarks)
    : formula_(formula), landmarks_(std::move(landmarks)) {
  if (formula.degree > 0 || landmarks_.size() == 0) return;
  origin_ = landmarks_.rowwise().mean();
  offsets_ = landmarks_.colwise() - origin_;
  squares_ = offsets_.colwise().squaredNorm();
}

KernelMap KernelMap::load(Reader& reader, Index input_dimension) {
  const KernelFormula formula{reader.integer(0, KernelFormula::max_degree), reader.real()};
  reader.expect(formula.parameter >= 0 && formula.parameter < infinity, "a kernel's parameter is out of range");
  return {formula, reader.matrix(input_dimension, -1)};
}

void KernelMap::apply(Matrix& points) const {
  if (formula_.degree > 0) {
    const Eigen::ArrayXXd base = (landmarks_.transpose() * points).array() + formula_.parameter;
    points = base;
    for (Index power = 1; power < formula_.degree; ++power) points.array() *= base;
    return;
  }
  points.colwise() -= origin_;
  Matrix values = offsets_.transpose() * points;
  const double farthest = squares_.maxCoeff();
  for (Index at = 0; at < points.cols(); ++at) {
    const double own = points.col(at).squaredNorm();
    if (formula_.parameter * (own + farthest) < 1e4) {
      values.col(at) = formula_.parameter * (2 * values.col(at).array() - squares_.array() - own);
    } else {  // A kernel this narrow would show the rounding in the expanded square.
      values.col(at) = -formula_.parameter * (offsets_.colwise() - points.col(at)).colwise().squaredNorm();
    }
  }
  point_kernels().decay(values.size(), values.data());
  points = std::move(values);
}

void KernelMap::save(Writer& writer) const {
  writer.integer(static_cast<std::int64_t>(MapKind::kernel));
  writer.integer(formula_.degree);
  writer.real(formula_.parameter);
  writer.matrix(landmarks_);
}

StackedMap::StackedMap(Reader& reader, Index input_dimension, int depth) {
  for (Index left = reader.count(3); left > 0; --left) {
    Model model = Model::load(reader, depth + 1);
    sources_.push_back({std::move(model), reader.real()});
    reader.expect(std::isfinite(sources_.back().scale), "a source's weight is not finite");
  }
  reader.expect(this->input_dimension() == input_dimension, "the sources do not fit their input");
}

Index StackedMap::input_dimension() const {
  Index sum = 0;
  for (const Source& source : sources_) sum += source.model.input_dimension();
  return sum;
}

Index StackedMap::output_dimension() const {
  Index sum = 0;
  for (const Source& source : sources_) sum += source.model.output_dimension();
  return sum;
}

int StackedMap::depth() const {
  int deepest = 0;
  for (const Source& source : sources_) deepest = std::max(deepest, source.model.depth());
  return deepest + 1;
}

void StackedMap::apply(Matrix& points) const {
  Matrix stacked(output_dimension(), points.cols());
  Index taken = 0;
  Index given = 0;
  for (const auto& [model, scale] : sources_) {
    Matrix share = points.middleRows(taken, model.input_dimension());
    model.apply(share);
    stacked.middleRows(given, share.rows()) = scale * share;
    taken += model.input_dimension();
    given += share.rows();
  }
  points = std::move(stacked);
}

void StackedMap::save(Writer& writer) const {
  writer.integer(static_cast<std::int64_t>(MapKind::stacked));
  writer.integer(static_cast<Index>(sources_.size()));
  for (const auto& [model, scale] : sources_) {
    model.save(writer);
    writer.real(scale);
  }
}

}  // namespace bregkern

#pragma once

#include <vector>

#include "model/model.hpp"

namespace bregkern {

// x -> matrix (x - origin)
class AffineMap final : public PointMap {
 public:
  AffineMap(Matrix matrix, Vector origin) : matrix_(std::move(matrix)), origin_(std::move(origin)) {}
  explicit AffineMap(const Matrix& matrix) : AffineMap(matrix, Vector::Zero(matrix.cols())) {}
  AffineMap(Reader& reader, Index input_dimension);

  Index output_dimension() const override { return matrix_.rows(); }
  void apply(Matrix& points) const override;
  void save(Writer& writer) const override;

 private:
  Matrix matrix_;
  Vector origin_;
};

// exp(-gamma |x - y|^2) if the degree is 0, and otherwise (x' y + offset)^degree.
struct KernelFormula {
  static constexpr Index max_degree = 100;

  double of_itself(const ConstVectorRef& point) const;

  Index degree;
  double parameter;  // gamma, or the offset
};

// x -> its kernel values with the landmarks
class KernelMap final : public PointMap {
 public:
  KernelMap(const KernelFormula& formula, Matrix landmarks);
  static KernelMap load(Reader& reader, Index input_dimension);

  Index output_dimension() const override { return landmarks_.cols(); }
  void apply(Matrix& points) const override;
  void save(Writer& writer) const override;

 private:
  KernelFormula formula_;
  Matrix landmarks_;
  Vector origin_;  // Near the data, so that expanded squares do not cancel.
  Matrix offsets_;
  Vector squares_;
};

// Each source maps its own share of a point's coordinates, and the results are scaled and stacked.
class StackedMap final : public PointMap {
 public:
  struct Source {
    Model model;
    double scale;
  };

  explicit StackedMap(std::vector<Source> sources) : sources_(std::move(sources)) {}
  StackedMap(Reader& reader, Index input_dimension, int depth);

  Index input_dimension() const;
  Index output_dimension() const override;
  int depth() const override;
  void apply(Matrix& points) const override;
  void save(Writer& writer) const override;

 private:
  std::vector<Source> sources_;
};

}  // namespace bregkern

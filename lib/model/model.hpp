#pragma once

#include <memory>
#include <vector>

#include "linalg/products.hpp"

namespace bregkern {

// One step on the way from a raw point to its row of a factor. Points are columns here.
class PointMap {
 public:
  virtual ~PointMap() = default;
  virtual Index output_dimension() const = 0;
  virtual void apply(Matrix& points) const = 0;
};

// All the steps, in order. Immutable, so threads can share it.
class Model {
 public:
  explicit Model(Index input_dimension) : input_dimension_(input_dimension) {}

  Model then(std::shared_ptr<const PointMap> step) const;

  Index input_dimension() const { return input_dimension_; }
  Index output_dimension() const { return steps_.empty() ? input_dimension_ : steps_.back()->output_dimension(); }

  // Points are rows here.
  void transform(const View& points, MutableView result, Team& team) const;

 private:
  Index input_dimension_;
  std::vector<std::shared_ptr<const PointMap>> steps_;
};

// result = rows', by the fastest route for the layout.
void copy_as_columns(const View& rows, Index first, MatrixRef result);
void copy_as_rows(const ConstMatrixRef& columns, Index first, MutableView& result);

}  // namespace bregkern

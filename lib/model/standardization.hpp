#pragma once

#include "model/factor.hpp"

namespace bregkern {

// Centres each column and divides it by its sample standard deviation. A constant column becomes 0.
class Standardization final : public PointMap {
 public:
  Standardization(const View& points, Team& team);
  Standardization(Reader& reader, Index dimension)
      : centre_(reader.matrix(dimension, 1)), scale_(reader.matrix(dimension, 1)) {}

  Index output_dimension() const override { return centre_.size(); }
  void apply(Matrix& points) const override;
  void save(Writer& writer) const override;

 private:
  Vector centre_;
  Vector scale_;
};

Factor::Pointer standardized_factor(const View& points, Team& team);

}  // namespace bregkern

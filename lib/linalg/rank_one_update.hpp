#pragma once

#include <vector>

#include "linalg/secular_equation.hpp"

namespace bregkern {

enum class ProductMethod { fastest, dense, multipole };

// diag(d) + weight z z' = U diag(values) U', found in O(r^2). Neither d nor the values need be in order.
class RankOneUpdate {
 public:
  RankOneUpdate(Vector diagonal, Vector z, double weight, Team& team);

  const Vector& values() const { return values_; }
  // rows = rows * U
  void apply(MatrixRef rows, Team& team, ProductMethod method = ProductMethod::fastest) const;

 private:
  struct Rotation {
    Index emptied;
    Index kept;
    double cosine;
    double sine;
  };

  void deflate(Vector& z, double direction);
  void multiply_densely(MatrixRef rows, Team& team) const;

  Vector values_;
  std::vector<Rotation> rotations_;
  std::vector<Index> moving_;  // The coordinates that deflation leaves, in the order of the Cauchy matrix.
  CauchyMatrix cauchy_;
};

}  // namespace bregkern

#pragma once

#include <optional>

#include "model/model.hpp"

namespace bregkern {

// x -> B' x, where the learned kernel is (G0 B)(G0 B)'.
class LearnedMap final : public PointMap {
 public:
  // B' = core; or, given orthonormal columns Q as the basis, B' = Q core Q' + (I - Q Q').
  LearnedMap(Matrix core, std::optional<Matrix> basis, Team& team);
  LearnedMap(Reader& reader, Index dimension);

  Index output_dimension() const override { return basis_ ? basis_->rows() : core_.rows(); }
  void apply(Matrix& points) const override;
  void save(Writer& writer) const override;

  void write_b(MutableView b) const;

 private:
  Matrix core_;
  std::optional<Matrix> basis_;  // Kept only when narrow, so that B need not exist.
};

}  // namespace bregkern

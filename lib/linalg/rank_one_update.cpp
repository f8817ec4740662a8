#include "linalg/rank_one_update.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/multipole.hpp"
#include "linalg/secular_kernels.hpp"

namespace bregkern {

RankOneUpdate::RankOneUpdate(Vector diagonal, Vector z, double weight, Team& team) : values_(std::move(diagonal)) {
  const double direction = weight < 0 ? -1 : 1;  // A downdate is an update of the negated matrix.
  z *= std::sqrt(std::abs(weight));
  deflate(z, direction);
  if (moving_.empty()) return;
  cauchy_ = solve_secular_equation(direction * values_(moving_), z(moving_), team);
  values_(moving_) = direction * (cauchy_.origins + cauchy_.offsets).head(cauchy_.size);
}

// A coordinate with a negligible z is an eigenvector already. Of two with nearly equal diagonal entries, a rotation
// makes one so.
void RankOneUpdate::deflate(Vector& z, double direction) {
  const double length = z.norm();
  const double negligible = 2 * epsilon * std::max({values_.lpNorm<Eigen::Infinity>(), square(length), 1e-100});
  std::vector<Index> candidates;
  for (Index at = 0; at < z.size(); ++at) {
    if (length * std::abs(z[at]) > negligible) candidates.push_back(at);
  }
  std::sort(candidates.begin(), candidates.end(),
            [&](Index a, Index b) { return direction * values_[a] < direction * values_[b]; });
  moving_.reserve(candidates.size());
  for (const Index at : candidates) {
    if (!moving_.empty()) {
      const Index before = moving_.back();
      const double joint = std::sqrt(square(z[before]) + square(z[at]));
      const Rotation rotation{before, at, z[at] / joint, z[before] / joint};
      const double gap = values_[at] - values_[before];
      if (std::abs(gap * rotation.cosine * rotation.sine) <= negligible) {
        values_[before] += square(rotation.sine) * gap;
        values_[at] -= square(rotation.sine) * gap;
        z[at] = joint;
        rotations_.push_back(rotation);
        moving_.pop_back();
      }
    }
    moving_.push_back(at);
  }
}

void RankOneUpdate::apply(MatrixRef rows, Team& team, ProductMethod method) const {
  for (const auto& [emptied, kept, cosine, sine] : rotations_) {
    for (Index row = 0; row < rows.rows(); ++row) {
      const double first = rows(row, emptied);
      rows(row, emptied) = cosine * first - sine * rows(row, kept);
      rows(row, kept) = sine * first + cosine * rows(row, kept);
    }
  }
  if (moving_.empty()) return;
  constexpr Index crossover = 128;  // Measured: see docs/performance.md.
  const bool large = std::min(cauchy_.size, rows.rows()) >= crossover;
  if (method == ProductMethod::multipole || (method == ProductMethod::fastest && large)) {
    Multipole(cauchy_).multiply(rows, moving_, team);
  } else {
    multiply_densely(rows, team);
  }
}

void RankOneUpdate::multiply_densely(MatrixRef rows, Team& team) const {
  const Index size = cauchy_.size;
  const Matrix before = rows(Eigen::all, moving_);
  const Index width = rows.rows() > 16 ? 512 : 16;  // Few rows leave nothing to gain from a panel beyond the cache.
  team.panels(team.parts_for(work(16 + rows.rows(), size, size)), size, width, [&](int, Index first, Index count) {
    Matrix panel(size + spare_elements, count);
    for (Index k = 0; k < count; ++k) cauchy_.write_column(first + k, panel.col(k).data());
    const Matrix after = before * panel.topRows(size);
    for (Index k = 0; k < count; ++k) rows.col(moving_[first + k]) = after.col(k);
  });
}

}  // namespace bregkern

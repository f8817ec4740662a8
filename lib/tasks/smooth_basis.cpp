#include "tasks/smooth_basis.hpp"

#include <Eigen/SparseCholesky>

#include "linalg/error.hpp"
#include "linalg/lanczos.hpp"
#include "tasks/derived_factors.hpp"

namespace bregkern {
namespace {

// Up to `count` leading right singular vectors, from whichever Gram matrix is smaller.
Matrix leading_right_vectors(const Matrix& patch, Index count) {
  const bool tall = patch.rows() >= patch.cols();
  const Eigensystem system =
      eigensystem(tall ? Matrix(patch.transpose().lazyProduct(patch)) : Matrix(patch.lazyProduct(patch.transpose())));
  const Index kept = std::min(count, (system.values.array() > 1e-10 * system.values.maxCoeff()).count());
  if (tall) return system.vectors.rightCols(kept);
  return patch.transpose().lazyProduct(system.vectors.rightCols(kept)).colwise().normalized();
}

// Zhang and Zha's local tangent space alignment: the sum over neighbourhoods of the projection that removes the
// constant and the leading local coordinates.
Sparse alignment_matrix(const Factor& points, const NeighborGraph& graph, Index dimension, Team& team) {
  constexpr Index largest_patch = 24;
  const int parts = team.parts_for(work(points.rows(), 1e5));
  std::vector<Sparse> sums(parts);
  team.split(parts, points.rows(), [&](int part, Index first, Index count) {
    std::vector<Eigen::Triplet<double>> entries;
    for (Index centre = first; centre < first + count; ++centre) {
      team.check_in();
      const auto& others = graph.adjacent[centre];
      const Index size = std::min(largest_patch, static_cast<Index>(others.size()) + 1);
      const auto member = [&](Index at) { return static_cast<int>(at == 0 ? centre : others[at - 1].row); };
      Matrix patch(points.columns(), size);
      for (Index at = 0; at < size; ++at) points.subtract_rows(member(at), centre, patch.col(at));
      patch.colwise() -= patch.rowwise().mean().eval();
      const Matrix tangents = leading_right_vectors(patch, dimension);
      const Matrix projection =
          (Matrix::Identity(size, size) - tangents.lazyProduct(tangents.transpose())).array() - 1 / work(size);
      for (Index q = 0; q < size; ++q) {
        for (Index p = 0; p < size; ++p) {
          if (member(p) >= member(q)) entries.emplace_back(member(p), member(q), projection(p, q));
        }
      }
    }
    sums[part].resize(points.rows(), points.rows());
    sums[part].setFromTriplets(entries.begin(), entries.end());
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  return std::move(sums[0]);
}

Matrix lowest_eigenvectors(const Sparse& lower, Index count, Team& team) {
  Eigen::SimplicialLDLT<Sparse::SparseMatrix> shifted;
  // The lowest eigenvalues fall as 1 / n^2. The shift stays near them, so that they converge together.
  shifted.setShift(std::max(1 / square(work(lower.rows())), 1e-12));
  shifted.compute(lower);
  const auto inverse = [&](const Vector& vector) -> Vector {
    team.check_in();
    return shifted.solve(vector);
  };
  std::optional<Eigensystem> found =
      shifted.info() == Eigen::Success ? largest_eigenpairs(lower.rows(), count, inverse) : std::nullopt;
  require(found.has_value(),
          "the neighbourhoods overlap too little to align: use more neighbors, or a lower dimension");
  return std::move(found->vectors);
}

}  // namespace

Matrix smooth_basis(const Factor& points, const NeighborGraph& graph, Index dimension, Team& team) {
  const Index size = points.rows();
  const Index smooth = std::min<Index>(8 * dimension + 3 * graph.pieces + 2, 60 + 4 * dimension);
  const Index linear = std::min(points.columns(), dimension + 4);
  Matrix columns;
  if (size <= std::max<Index>(100, 3 * smooth)) {
    columns.setIdentity(size, size);
  } else {
    columns.resize(size, smooth + linear);
    columns << lowest_eigenvectors(alignment_matrix(points, graph, dimension, team), smooth, team),
        principal_components(points, linear, team).factor->matrix();
    columns.rightCols(linear) /= columns.col(smooth).norm();
  }
  columns.rowwise() -= columns.colwise().mean().eval();
  const Eigensystem spread = eigensystem(outer_product(columns.transpose(), team));
  const Index rank = (spread.values.array() > 1e-8).count();
  return product(
      columns,
      Matrix(spread.vectors.rightCols(rank) * spread.values.tail(rank).cwiseSqrt().cwiseInverse().asDiagonal()), team);
}

}  // namespace bregkern

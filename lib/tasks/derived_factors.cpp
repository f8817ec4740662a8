#include "tasks/derived_factors.hpp"

#include <cmath>

#include "linalg/error.hpp"
#include "linalg/lanczos.hpp"
#include "model/limits.hpp"
#include "model/spectrum.hpp"

namespace bregkern {
namespace {

// An eigenvector's sign is arbitrary, so its largest entry is made positive.
void fix_signs(Matrix& vectors) {
  for (auto vector : vectors.colwise()) {
    Index largest = 0;
    vector.cwiseAbs().maxCoeff(&largest);
    if (vector[largest] < 0) vector = -vector;
  }
}

// Lanczos for a few eigenvalues of a large matrix, if one Cholesky shows that it is semidefinite.
Eigensystem leading_eigensystem(Matrix kernel, Index rank, Team& team) {
  if (rank > 0 && rank < (kernel.rows() - 100) / 12) {
    const auto times = [&](const Vector& vector) -> Vector {
      return product(vector.transpose(), kernel, team).transpose();
    };
    const std::optional<Eigensystem> leading = largest_eigenpairs(kernel.rows(), rank, times);
    if (leading && leading->values[0] > 1e-8 * leading->values[rank - 1]) {
      Matrix shifted = kernel;
      shifted.diagonal().array() += rounding_allowance * leading->values[rank - 1];
      if (cholesky(shifted)) return *leading;
    }
  }
  Range range = range_of_matrix("data", std::move(kernel));
  return {std::move(range.values), std::move(range.vectors)};
}

}  // namespace

Factor::Pointer factor_of_matrix(Matrix kernel, const Truncation& truncation, Team& team) {
  const Index size = kernel.rows();
  const double trace = kernel.trace();
  const Eigensystem system = leading_eigensystem(std::move(kernel), truncation.rank, team);
  require(system.values.size() > 0, "data is all 0, so it has no factor");
  const Index most = std::min(system.values.size(), truncation.rank > 0 ? truncation.rank : size);
  Index rank = 1;
  double left = trace - system.values.reverse()[0];
  for (; rank < most && (truncation.tolerance == 0 || left > truncation.tolerance * trace); ++rank)
    left -= system.values.reverse()[rank];
  Matrix vectors = system.vectors.rightCols(rank).rowwise().reverse();
  fix_signs(vectors);
  const Vector roots = system.values.tail(rank).reverse().cwiseSqrt();
  Buffer<double> rows(size * rank);
  Matrix::Map(rows.data(), rank, size) = roots.asDiagonal() * vectors.transpose();
  const auto map = std::make_shared<AffineMap>(roots.cwiseInverse().asDiagonal() * vectors.transpose());
  return Factor::adopt(std::move(rows), size, rank, Model(size).then(map));
}

Factor::Pointer combined_factor(const std::vector<Factor::Pointer>& sources, const Vector& weights, Team& team) {
  const Index size = sources[0]->rows();
  std::vector<StackedMap::Source> maps;
  for (Index at = 0; at < weights.size(); ++at) {
    require(sources[at]->rows() == size, "factors[", Position{at}, "] has ", sources[at]->rows(),
            " rows, but the first has ", size);
    require(weights[at] >= 0, "weights[", Position{at}, "] is ", weights[at], ", but it cannot be negative");
    maps.push_back({sources[at]->model(), std::sqrt(weights[at])});
  }
  const auto stacked = std::make_shared<StackedMap>(std::move(maps));
  const Index columns = stacked->output_dimension();
  require<TooLarge>(std::max(columns, stacked->input_dimension()) <= max_dimension,
                    "the factors or their inputs have more than the limit of ", max_dimension, " columns together");
  require<TooLarge>(stacked->depth() <= Model::max_depth, "combinations are nested deeper than the limit of ",
                    Model::max_depth);
  Buffer<double> storage(size * columns);
  auto rows = Matrix::Map(storage.data(), columns, size);
  team.panels(team.parts_for(work(size, columns, 4)), size, panel_width, [&](int, Index first, Index count) {
    for (Index at = 0, filled = 0; at < weights.size(); filled += sources[at++]->columns()) {
      auto share = rows.block(filled, first, sources[at]->columns(), count);
      sources[at]->copy_rows(first, share);
      share *= std::sqrt(weights[at]);
    }
  });
  return Factor::adopt(std::move(storage), size, columns, Model(stacked->input_dimension()).then(stacked));
}

Components principal_components(const Factor& factor, Index count, Team& team) {
  const Index columns = factor.columns();
  Vector first(columns);
  factor.copy_rows(0, first);
  Vector mean = Vector::Zero(columns);  // Summing offsets from a real row keeps a large mean exact.
  for (Index row = 0; row < factor.rows(); ++row) {
    mean -= first;
    factor.add_row(row, 1, mean);
  }
  mean = first + mean / work(factor.rows());
  const Eigensystem system =
      eigensystem(sum_of_outer_products(columns, factor.rows(), team, [&](Index row, MatrixRef panel) {
        factor.copy_rows(row, panel);
        panel.colwise() -= mean;
      }));
  Matrix axes = Matrix::Zero(columns, count);
  axes.leftCols(std::min(count, columns)) = system.vectors.rightCols(std::min(count, columns)).rowwise().reverse();
  fix_signs(axes);
  Vector eigenvalues = Vector::Zero(std::max(count, columns));
  eigenvalues.head(columns) = system.values.reverse().cwiseMax(0);
  return {factor.mapped(std::make_shared<AffineMap>(axes.transpose(), mean), team), std::move(eigenvalues)};
}

}  // namespace bregkern

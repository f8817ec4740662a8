// Maximum variance unfolding needs no term of its own. On a centred basis, Frobenius from K0 = t I is |K|^2 / 2 - t tr
// K and a constant, which for a large t is a reward on the trace. Neighbours' distances are soft equalities, since a
// neighbour graph's are dependent and all but infeasible, with weights that make them a relative least-squares fit.

#include "tasks/unfolding.hpp"

#include <algorithm>

#include "linalg/error.hpp"
#include "linalg/quantile.hpp"
#include "linalg/random.hpp"
#include "solver/monitor.hpp"
#include "solver/solver.hpp"
#include "tasks/derived_factors.hpp"
#include "tasks/distinct_rows.hpp"
#include "tasks/smooth_basis.hpp"

namespace bregkern {
namespace {

// Each edge once, with a weight of about 1 / bound^2.
std::vector<Constraint> isometry_constraints(const NeighborGraph& graph) {
  std::vector<Constraint> edges;
  std::vector<double> lengths;
  for (std::int32_t row = 0; row < static_cast<Index>(graph.adjacent.size()); ++row) {
    for (const Neighbor& other : graph.adjacent[row]) {
      if (other.row < row) continue;
      edges.push_back(
          {Kind::distance, Relation::equal, false, row, static_cast<std::int32_t>(other.row), 0, other.distance, 0});
      lengths.push_back(other.distance);
    }
  }
  const double shortest = quantile(lengths, 0.5) / 4;  // Below this a length is mostly noise.
  for (Constraint& edge : edges) edge.weight = 1 / square(std::max(edge.bound, shortest));
  return edges;
}

// A small basis is pinned down by far fewer edges than a large graph has. They are drawn in proportion to how much the
// basis varies along them, and reweighted, so that the fit is the same on average and no direction goes unwatched.
std::vector<Constraint> thinned(const std::vector<Constraint>& edges, const Factor& basis, Random& random) {
  const double wanted = 20 * square(work(basis.columns()));
  const auto count = static_cast<Index>(edges.size());
  if (work(count) <= wanted) return edges;
  const auto write_slopes = [&](Index first, MatrixRef slopes) {
    for (Index at = 0; at < slopes.cols(); ++at) {
      basis.subtract_rows(edges[first + at].i, edges[first + at].j, slopes.col(at));
      slopes.col(at) *= std::sqrt(std::sqrt(edges[first + at].weight));
    }
  };
  Team alone(1);
  Matrix whitening = sum_of_outer_products(basis.columns(), count, alone, write_slopes);
  if (!cholesky(whitening)) return edges;
  invert_lower(whitening);
  std::vector<Constraint> kept;
  alone.panels(1, count, panel_width, [&](int, Index first, Index width) {
    Matrix slopes(basis.columns(), width);
    write_slopes(first, slopes);
    multiply_by_lower(whitening, slopes);
    for (Index at = 0; at < width; ++at) {
      const double chance =
          std::min(1.0, wanted * (slopes.col(at).squaredNorm() / work(basis.columns()) + 1 / work(count)) / 2);
      if (random.uniform() < chance) kept.emplace_back(edges[first + at]).weight /= chance;
    }
  });
  return kept;
}

}  // namespace

Unfolding unfold(const Factor& points, Index neighbors, Index dimension, const Options& options) {
  Team setting_up = cancellable_team(options);
  const DistinctRows distinct(points);
  const auto size = static_cast<Index>(distinct.rows.size());
  require(size > 1, "points has 1 distinct row, but unfolding needs at least 2");
  const Factor::Pointer sheet = points.selection(distinct.rows);
  const NeighborGraph graph(*sheet, std::min(neighbors, size - 1), setting_up);
  const std::vector<Constraint> edges = isometry_constraints(graph);

  // The reward stretches all distances by about `stretch`, and t is far above any eigenvalue of the answer.
  constexpr double stretch = 0.01;
  const double expected_trace = work(size) * graph.mean_squared_path() / 2;
  const double t = 30 * expected_trace;
  const Factor::Pointer prior =
      Factor::of_matrix(std::sqrt(t) * smooth_basis(*sheet, graph, dimension, setting_up), setting_up);
  setting_up.dismiss();

  Random random(options.seed);
  Batch batch{thinned(edges, *prior, random)};
  for (Constraint& edge : batch.constraints) edge.weight *= t * expected_trace / (stretch * work(edges.size()));
  ConstraintSet constraints;
  constraints.append(std::move(batch));
  Options settings = options;
  settings.divergence = &frobenius();
  settings.tolerance /= 10;  // Most of the objective is the constant.
  if (settings.method == MethodName::automatic) settings.method = MethodName::newton;
  Solver solver(prior, std::move(constraints), settings);
  const Status status = solver.solve();

  Team team = options.team();
  Components components = principal_components(*prior->mapped(solver.map(), team), dimension, team);
  std::vector<double> changes;
  Vector difference(dimension);
  for (const Constraint& edge : edges) {
    components.factor->subtract_rows(edge.i, edge.j, difference);
    changes.push_back(std::abs(difference.norm() / std::sqrt(edge.bound) - 1));
  }
  return {components.factor->selection(distinct.place), std::move(components.eigenvalues), status, graph.pieces,
          quantile(changes, 0.5)};
}

}  // namespace bregkern

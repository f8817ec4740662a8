#include "tasks/kmeans_seeding.hpp"

#include <cmath>

#include "linalg/error.hpp"
#include "tasks/distinct_rows.hpp"

namespace bregkern {
namespace {

Index draw_in_proportion(const Vector& weights, Random& random) {
  double left = random.uniform() * weights.sum();
  Index chosen = 0;
  for (Index row = 0; row < weights.size() && left >= 0; left -= weights[row++]) {
    if (weights[row] > 0) chosen = row;
  }
  return chosen;
}

// For each candidate, what `nearest` would be with it added. Distances near 0 are exact, the others rough.
Matrix nearest_with_each(const RoughRows& rows, const Matrix& candidates, const Vector& nearest, Team& team) {
  const Factor& factor = rows.factor();
  const RoughTargets targets(rows.space(), candidates);
  Matrix trials(factor.rows(), candidates.cols());
  const int parts = team.parts_for(work(factor.rows(), 20 + factor.columns(), 8 + candidates.cols()));
  team.panels(parts, factor.rows(), panel_width, [&](int, Index first, Index count) {
    Eigen::MatrixXf scores(targets.height(), count);
    targets.score(0, rows.probe(first), count, scores.data());
    for (Index at = 0; at < candidates.cols(); ++at) {
      for (Index row = first; row < first + count; ++row) {
        const float low = rows.least(scores(at, row - first), row);
        const bool unclear = low < 0.9F * rows.most(scores(at, row - first), row, targets.squared_length(at));
        trials(row, at) = std::min<double>(
            nearest[row], unclear ? rows.space().unit() * factor.squared_distance(row, candidates.col(at)) : low);
      }
    }
  });
  return trials;
}

}  // namespace

Matrix seed_centres(const RoughRows& rows, Index clusters, Random& random, Team& team, Monitor& monitor) {
  const Factor& factor = rows.factor();
  Matrix centres(factor.columns(), clusters);
  Vector nearest = Vector::Constant(factor.rows(), infinity);
  Index found = 0;
  for (; found < clusters && nearest.sum() > 0 && !monitor.interrupted(); ++found) {
    Matrix candidates(factor.columns(), found == 0 ? 1 : 2 + static_cast<Index>(std::log(clusters)));
    for (auto candidate : candidates.colwise()) {
      factor.copy_rows(found == 0 ? random.below(factor.rows()) : draw_in_proportion(nearest, random), candidate);
    }
    const Matrix trials = nearest_with_each(rows, candidates, nearest, team);
    Index best = 0;
    trials.colwise().sum().minCoeff(&best);
    centres.col(found) = candidates.col(best);
    nearest = trials.col(best);
  }
  if (found == clusters) return centres;

  // Either every row is a centre by now, or the search was interrupted and the rows must be counted.
  const Index distinct = nearest.sum() > 0 ? static_cast<Index>(DistinctRows(factor).rows.size()) : found;
  require(distinct >= clusters, "clusters is ", clusters, ", but the factor has only ", distinct, " distinct rows");
  for (; found < clusters; ++found) factor.copy_rows(random.below(factor.rows()), centres.col(found));
  return centres;
}

}  // namespace bregkern

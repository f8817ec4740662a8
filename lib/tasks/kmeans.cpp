// Lloyd's iterates exactly, at a fraction of their cost. Hamerly's bounds show that most rows cannot have changed
// cluster, rough distances settle nearly all the others, and only rows that move touch the centres.

#include "tasks/kmeans.hpp"

#include <cmath>
#include <utility>

#include "linalg/error.hpp"
#include "linalg/point_kernels.hpp"
#include "linalg/random.hpp"
#include "solver/monitor.hpp"
#include "tasks/neighbors.hpp"
#include "tasks/rough_distances.hpp"

namespace bregkern {
namespace {

// For each cluster, its members' number and summed offsets from the origin.
struct Sums {
  Sums(Index dimension, Index clusters) : offsets(Matrix::Zero(dimension, clusters)), sizes(Vector::Zero(clusters)) {}

  void move(const Vector& offset, Index from, Index to) {
    if (from >= 0) {
      offsets.col(from) -= offset;
      sizes[from] -= 1;
    }
    offsets.col(to) += offset;
    sizes[to] += 1;
  }

  Matrix offsets;
  Vector sizes;
};

class Lloyd {
 public:
  Lloyd(const Factor& factor, Index clusters, const Options& options)
      : factor_(factor),
        clusters_(clusters),
        team_(options.team()),
        monitor_(options, 0, {0, 0, 0}, 1, never_cancelled_),
        parts_(team_.parts_for(work(factor.rows(), 20 + factor.columns(), 8 + clusters))),
        space_(factor),
        probes_((factor.columns() + 1) * factor.rows()),
        squared_lengths_(factor.rows()),
        margins_(factor.rows()) {
    team_.panels(parts_, factor.rows(), panel_width, [&](int, Index first, Index count) {
      Matrix points(factor.columns(), count);
      factor.copy_rows(first, points);
      for (Index at = 0; at < count; ++at)
        squared_lengths_[first + at] = space_.write_probe(points.col(at), probe(first + at));
    });
  }

  bool interrupted() { return monitor_.interrupted(); }

  // k-means++: each centre is the best of a few rows drawn in proportion to their squared distance from the others.
  Matrix seed(Random& random) {
    Matrix centres(factor_.columns(), clusters_);
    Vector nearest = Vector::Constant(factor_.rows(), infinity);
    for (Index found = 0; found < clusters_; ++found) {
      require(nearest.sum() > 0, "clusters is ", clusters_, ", but the factor has only ", found, " distinct rows");
      Matrix candidates(factor_.columns(), found == 0 ? 1 : 2 + static_cast<Index>(std::log(clusters_)));
      for (auto candidate : candidates.colwise())
        factor_.copy_rows(found == 0 ? random.below(factor_.rows()) : draw(nearest, random), candidate);
      const Matrix trials = nearest_with_each(candidates, nearest);
      Index best = 0;
      trials.colwise().sum().minCoeff(&best);
      centres.col(found) = candidates.col(best);
      nearest = trials.col(best);
    }
    return centres;
  }

  Clustering run(Matrix centres) {
    constexpr int max_rounds = 300;
    Clustering clustering{std::vector<std::int64_t>(factor_.rows(), -1), std::move(centres), 0};
    Sums sums(factor_.columns(), clusters_);
    std::fill_n(margins_.data(), factor_.rows(), -1.0F);
    Vector drifts = Vector::Zero(clusters_);
    for (int round = 1; reassign(clustering, drifts, sums) && (round < max_rounds || sums.sizes.minCoeff() == 0);
         ++round) {
      fill_empty_clusters(clustering, sums);
      Matrix means = (sums.offsets * sums.sizes.cwiseInverse().asDiagonal()).colwise() + space_.origin();
      drifts = std::sqrt(space_.unit()) * (means - clustering.centres).colwise().norm();
      clustering.centres = std::move(means);
      monitor_.count_iteration({0, 0, 0});
      if (round >= max_rounds || interrupted()) break;
    }
    clustering.inertia = distances_to_own_centre(clustering).sum();
    return clustering;
  }

 private:
  float* probe(Index row) const { return &probes_[row * (factor_.columns() + 1)]; }

  RoughTargets targets_of(const Matrix& points) const {
    RoughTargets targets(space_, points.cols(), points.cols());
    for (Index at = 0; at < points.cols(); ++at) targets.set(at, points.col(at));
    return targets;
  }

  // From a score, the least and the most that the squared distance can be.
  float least(float score, Index row) const { return score + (1 - space_.slack()) * squared_lengths_[row] - 1e-25F; }
  float most(float score, Index row, float target_squared_length) const {
    return score + (1 + space_.slack()) * squared_lengths_[row] + 2 * space_.slack() * target_squared_length + 2e-25F;
  }

  static Index draw(const Vector& weights, Random& random) {
    double left = random.uniform() * weights.sum();
    Index chosen = 0;
    for (Index row = 0; row < weights.size() && left >= 0; left -= weights[row++]) {
      if (weights[row] > 0) chosen = row;
    }
    return chosen;
  }

  // For each candidate, what `nearest` would be with it added. Distances near 0 are exact, the others rough.
  Matrix nearest_with_each(const Matrix& candidates, const Vector& nearest) {
    const RoughTargets targets = targets_of(candidates);
    Matrix trials(factor_.rows(), candidates.cols());
    team_.panels(parts_, factor_.rows(), panel_width, [&](int, Index first, Index count) {
      Eigen::MatrixXf scores(targets.height(), count);
      targets.score(0, probe(first), count, scores.data());
      for (Index at = 0; at < candidates.cols(); ++at) {
        for (Index row = first; row < first + count; ++row) {
          const float low = least(scores(at, row - first), row);
          const bool unclear = low < 0.9F * most(scores(at, row - first), row, targets.squared_length(at));
          trials(row, at) = std::min<double>(
              nearest[row], unclear ? space_.unit() * factor_.squared_distance(row, candidates.col(at)) : low);
        }
      }
    });
    return trials;
  }

  Vector distances_to_own_centre(const Clustering& clustering) {
    Vector distances(factor_.rows());
    team_.split(parts_, factor_.rows(), [&](int, Index first, Index count) {
      for (Index row = first; row < first + count; ++row) {
        distances[row] = factor_.squared_distance(row, clustering.centres.col(clustering.labels[row]));
      }
    });
    return distances;
  }

  // Moves each row to its nearest centre, and returns whether any moved. A row's margin is how much farther the
  // second nearest is at least, and shrinks by no more than the centres drift.
  bool reassign(Clustering& clustering, const Vector& drifts, Sums& sums) {
    const RoughTargets targets = targets_of(clustering.centres);
    Index fastest = 0;
    Eigen::VectorXf losses = (drifts.array() + drifts.maxCoeff(&fastest)).cast<float>() * 1.00001F;
    Vector others = drifts;
    others[fastest] = 0;
    losses[fastest] = static_cast<float>(drifts[fastest] + others.maxCoeff()) * 1.00001F;
    std::vector<Sums> changes(parts_, Sums(factor_.columns(), clusters_));
    std::vector<Index> moves(parts_);
    team_.split(parts_, factor_.rows(), [&](int part, Index first, Index count) {
      std::vector<Index> doubtful(panel_width);
      Index listed = 0;
      for (Index row = first; row < first + count; ++row) {
        margins_[row] = margins_[row] * 0.999999F - losses[std::max<Index>(clustering.labels[row], 0)];
        doubtful[listed] = row;
        listed += margins_[row] > 0 ? 0 : 1;
        if (listed == panel_width || row + 1 == first + count)
          moves[part] += settle(doubtful.data(), std::exchange(listed, 0), targets, clustering, changes[part]);
      }
    });
    for (const Sums& change : changes) {
      sums.offsets += change.offsets;
      sums.sizes += change.sizes;
    }
    return *std::max_element(moves.begin(), moves.end()) > 0;
  }

  Index settle(const Index* rows, Index count, const RoughTargets& targets, Clustering& clustering,
               Sums& change) const {
    const Index depth = factor_.columns() + 1;
    const Buffer<float> gathered(depth * count);
    for (Index at = 0; at < count; ++at) {
      if (at + 8 < count) prefetch(probe(rows[at + 8]), sizeof(float) * depth);
      std::copy_n(probe(rows[at]), depth, &gathered[at * depth]);
    }
    const Buffer<float> scores(targets.height() * count);
    targets.score(0, gathered.data(), count, scores.data());
    std::vector<std::pair<Index, Index>> movers;  // With the clusters they leave.
    for (Index at = 0; at < count; ++at) {
      const Index row = rows[at];
      const float* own_scores = &scores[at * targets.height()];
      auto [nearest, best, second] = point_kernels().two_least(targets.height(), own_scores);
      const float at_most = most(best, row, targets.squared_length(nearest));
      margins_[row] = std::sqrt(std::max(least(second, row), 0.0F)) - std::sqrt(at_most);
      if (!(margins_[row] > 0)) nearest = nearest_exactly(row, own_scores, at_most, clustering);
      const Index previous = std::exchange(clustering.labels[row], nearest);
      if (previous == nearest) continue;
      movers.emplace_back(row, previous);
      if (const double* data = factor_.row_data(row)) prefetch(data, sizeof(double) * std::min<Index>(depth, 128));
    }
    Vector offset(factor_.columns());
    for (const auto& [row, previous] : movers) {
      offset = -space_.origin();
      factor_.add_row(row, 1, offset);
      change.move(offset, previous, clustering.labels[row]);
    }
    return static_cast<Index>(movers.size());
  }

  // A tie keeps the row where it is.
  Index nearest_exactly(Index row, const float* scores, float at_most, const Clustering& clustering) const {
    Index nearest = 0;
    double least_distance = infinity;
    for (Index cluster = 0; cluster < clusters_; ++cluster) {
      if (least(scores[cluster], row) > at_most) continue;
      const double distance = factor_.squared_distance(row, clustering.centres.col(cluster));
      if (distance < least_distance || (distance == least_distance && cluster == clustering.labels[row])) {
        least_distance = distance;
        nearest = cluster;
      }
    }
    return nearest;
  }

  // An empty cluster takes the row that is farthest from its centre and not alone there.
  void fill_empty_clusters(Clustering& clustering, Sums& sums) {
    if (sums.sizes.minCoeff() > 0) return;
    Vector distances = distances_to_own_centre(clustering);
    for (Index cluster = 0; cluster < clusters_; ++cluster) {
      while (sums.sizes[cluster] == 0) {
        Index row = 0;
        distances.maxCoeff(&row);
        distances[row] = -1;
        if (sums.sizes[clustering.labels[row]] == 1) continue;
        Vector offset = -space_.origin();
        factor_.add_row(row, 1, offset);
        sums.offsets.col(cluster).setZero();
        sums.move(offset, std::exchange(clustering.labels[row], cluster), cluster);
        margins_[row] = -1;
      }
    }
  }

  const Factor& factor_;
  Index clusters_;
  Team team_;
  std::atomic<bool> never_cancelled_{false};
  Monitor monitor_;
  int parts_;
  RoughSpace space_;
  Buffer<float> probes_;
  Buffer<float> squared_lengths_;
  Buffer<float> margins_;
};

}  // namespace

Clustering kmeans(const Factor& factor, Index clusters, Index restarts, const Options& options) {
  Lloyd lloyd(factor, clusters, options);
  Random random(options.seed);
  Clustering best = lloyd.run(lloyd.seed(random));
  for (Index restart = 1; restart < restarts && !lloyd.interrupted(); ++restart) {
    Clustering next = lloyd.run(lloyd.seed(random));
    if (next.inertia < best.inertia) best = std::move(next);
  }
  return best;
}

Clustering kmeans(const Factor& factor, Matrix centres, const Options& options) {
  Lloyd lloyd(factor, centres.cols(), options);
  return lloyd.run(std::move(centres));
}

std::vector<std::int64_t> assign(const Clustering& clustering, const Factor& points, Team& team) {
  std::vector<std::int64_t> labels;
  for (const Neighbor& nearest :
       nearest_neighbors(*Factor::of_matrix(clustering.centres.transpose(), team), &points, 1, team)) {
    labels.push_back(nearest.row);
  }
  return labels;
}

}  // namespace bregkern

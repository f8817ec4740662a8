// Lloyd's iterates exactly, at a fraction of their cost. Hamerly's bounds show that most rows cannot have changed
// cluster, rough distances settle nearly all the others, and only rows that move touch the centres.

#include "tasks/kmeans.hpp"

#include <cmath>
#include <utility>

#include "linalg/point_kernels.hpp"
#include "solver/monitor.hpp"
#include "tasks/kmeans_seeding.hpp"
#include "tasks/neighbors.hpp"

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

// A cluster's members lose its own drift and the largest of the others. The first entry is for rows with no cluster.
Eigen::VectorXf margin_losses(const Vector& drifts) {
  Index fastest = 0;
  Vector losses(1 + drifts.size());
  losses << 0, drifts.array() + drifts.maxCoeff(&fastest);
  Vector others = drifts;
  others[fastest] = 0;
  losses[1 + fastest] = drifts[fastest] + others.maxCoeff();
  return 1.00001F * losses.cast<float>();
}

class Lloyd {
 public:
  Lloyd(const Factor& factor, Index clusters, const Options& options)
      : factor_(factor),
        clusters_(clusters),
        team_(options.team()),
        monitor_(options, 0, {0, 0, 0}, 1, nullptr),
        parts_(team_.parts_for(work(factor.rows(), 20 + factor.columns(), 8 + clusters))),
        rows_(factor, team_),
        margins_(factor.rows()) {}

  bool interrupted() { return monitor_.interrupted(); }
  Matrix seed(Random& random) { return seed_centres(rows_, clusters_, random, team_, monitor_); }

  Clustering run(Matrix centres) {
    constexpr int max_rounds = 300;
    Clustering clustering{std::vector<std::int32_t>(factor_.rows(), -1), std::move(centres), 0};
    Sums sums(factor_.columns(), clusters_);
    std::fill_n(margins_.data(), factor_.rows(), -1.0F);
    Vector drifts = Vector::Zero(clusters_);
    for (int round = 1; reassign(clustering, drifts, sums) && (round < max_rounds || sums.sizes.minCoeff() == 0);
         ++round) {
      fill_empty_clusters(clustering, sums);
      Matrix means = (sums.offsets * sums.sizes.cwiseInverse().asDiagonal()).colwise() + rows_.space().origin();
      drifts = std::sqrt(rows_.space().unit()) * (means - clustering.centres).colwise().norm();
      clustering.centres = std::move(means);
      monitor_.count_iteration({0, 0, 0});
      if (round >= max_rounds || interrupted()) break;
    }
    clustering.inertia = distances_to_own_centre(clustering).sum();
    return clustering;
  }

 private:
  void write_offset(Index row, Vector& offset) const {
    offset = -rows_.space().origin();
    factor_.add_row(row, 1, offset);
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
    const RoughTargets targets(rows_.space(), clustering.centres);
    const Eigen::VectorXf losses = margin_losses(drifts);
    std::vector<Sums> changes(parts_, Sums(factor_.columns(), clusters_));
    std::vector<Index> moves(parts_);
    team_.panels(parts_, factor_.rows(), 64 * panel_width, [&](int part, Index first, Index count) {
      const Buffer<std::int32_t> doubtful(count + kernels<float>().lanes);
      const Index listed = point_kernels().spend_margins(count, &margins_[first], &clustering.labels[first], &losses[1],
                                                         doubtful.data());
      for (Index at = 0; at < listed; ++at) doubtful[at] += static_cast<std::int32_t>(first);
      for (Index at = 0; at < listed; at += panel_width) {
        moves[part] += settle(&doubtful[at], std::min(panel_width, listed - at), targets, clustering, changes[part]);
      }
    });
    for (const Sums& change : changes) {
      sums.offsets += change.offsets;
      sums.sizes += change.sizes;
    }
    return *std::max_element(moves.begin(), moves.end()) > 0;
  }

  Index settle(const std::int32_t* rows, Index count, const RoughTargets& targets, Clustering& clustering,
               Sums& change) const {
    const Index depth = factor_.columns() + 1;
    const Buffer<float> gathered(depth * count);
    for (Index at = 0; at < count; ++at) {
      if (at + 8 < count) prefetch(rows_.probe(rows[at + 8]), sizeof(float) * depth);
      std::copy_n(rows_.probe(rows[at]), depth, &gathered[at * depth]);
    }
    const Buffer<float> scores(targets.height() * count);
    targets.score(0, gathered.data(), count, scores.data());
    std::vector<std::pair<Index, Index>> movers;  // With the clusters they leave.
    for (Index at = 0; at < count; ++at) {
      const Index row = rows[at];
      const float* own_scores = &scores[at * targets.height()];
      auto [nearest, best, second] = point_kernels().two_least(targets.height(), own_scores);
      const float at_most = rows_.most(best, row, targets.squared_length(nearest));
      margins_[row] = std::sqrt(std::max(rows_.least(second, row), 0.0F)) - std::sqrt(at_most);
      if (!(margins_[row] > 0)) nearest = nearest_exactly(row, own_scores, at_most, clustering);
      const Index previous = std::exchange(clustering.labels[row], static_cast<std::int32_t>(nearest));
      if (previous == nearest) continue;
      movers.emplace_back(row, previous);
      if (const double* data = factor_.row_data(row)) prefetch_row(data, depth);
    }
    Vector offset(factor_.columns());
    for (const auto& [row, previous] : movers) {
      write_offset(row, offset);
      change.move(offset, previous, clustering.labels[row]);
    }
    return static_cast<Index>(movers.size());
  }

  // A tie keeps the row where it is.
  Index nearest_exactly(Index row, const float* scores, float at_most, const Clustering& clustering) const {
    Index nearest = 0;
    double least_distance = infinity;
    for (Index cluster = 0; cluster < clusters_; ++cluster) {
      if (rows_.least(scores[cluster], row) > at_most) continue;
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
        Vector offset;
        write_offset(row, offset);
        sums.offsets.col(cluster).setZero();
        sums.move(offset, std::exchange(clustering.labels[row], static_cast<std::int32_t>(cluster)), cluster);
        margins_[row] = -1;
      }
    }
  }

  const Factor& factor_;
  Index clusters_;
  Team team_;
  Monitor monitor_;
  int parts_;
  RoughRows rows_;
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

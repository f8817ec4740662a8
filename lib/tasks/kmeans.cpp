#include "tasks/kmeans.hpp"

#include <cmath>
#include <utility>

#include "linalg/error.hpp"

namespace bregkern {
namespace {

class Lloyd {
 public:
  Lloyd(const Factor& factor, Index clusters, Team& team)
      : factor_(factor),
        team_(team),
        clusters_(clusters),
        parts_(team.parts_for(work(factor.rows(), factor.columns(), 8 + clusters))) {}

  // k-means++: each centre is the best of a few rows drawn in proportion to their squared distance from the others.
  Matrix seed(Random& random) const {
    Matrix centres(factor_.columns(), clusters_);
    factor_.copy_rows(random.below(factor_.rows()), centres.col(0));
    Vector nearest = distances_to(centres.col(0));
    Matrix candidates(factor_.columns(), 2 + static_cast<Index>(std::log(clusters_)));
    for (Index found = 1; found < clusters_; ++found) {
      require(nearest.sum() > 0, "clusters is ", clusters_, ", but the factor has only ", found, " distinct rows");
      for (auto candidate : candidates.colwise()) factor_.copy_rows(draw(nearest, random), candidate);
      Matrix trials = distances_to(candidates);
      for (auto trial : trials.colwise()) trial = trial.cwiseMin(nearest);
      Index best = 0;
      trials.colwise().sum().minCoeff(&best);
      centres.col(found) = candidates.col(best);
      nearest = trials.col(best);
    }
    return centres;
  }

  Clustering run(Matrix centres) const {
    constexpr int max_rounds = 300;
    Clustering clustering{std::vector<std::int64_t>(factor_.rows(), -1), std::move(centres), 0};
    Sums sums{Matrix::Zero(factor_.columns(), clusters_), Vector::Zero(clusters_)};
    const Vector origin = clustering.centres.col(0);  // Near the data, so that expanded squares do not cancel.
    for (int round = 0; round < max_rounds && reassign(clustering, origin, sums); ++round) {
      fill_empty_clusters(clustering, origin, sums);
      clustering.centres = (sums.offsets * sums.sizes.cwiseInverse().asDiagonal()).colwise() + origin;
    }
    clustering.inertia = distances_to_own_centre(clustering).sum();
    return clustering;
  }

 private:
  // For each cluster, its members' number and summed offsets from the origin.
  struct Sums {
    Matrix offsets;
    Vector sizes;

    void move(const ConstVectorRef& offset, Index from, Index to) {
      if (from >= 0) {
        offsets.col(from) -= offset;
        sizes[from] -= 1;
      }
      offsets.col(to) += offset;
      sizes[to] += 1;
    }
  };

  template <class Visit>
  void for_each_panel(const Visit& visit) const {
    team_.panels(parts_, factor_.rows(), panel_width, [&](int part, Index first, Index count) {
      Matrix panel(factor_.columns(), count);
      factor_.copy_rows(first, panel);
      visit(part, first, panel);
    });
  }

  static Index draw(const Vector& weights, Random& random) {
    double left = random.uniform() * weights.sum();
    Index chosen = 0;
    for (Index row = 0; row < weights.size() && left >= 0; left -= weights[row++]) {
      if (weights[row] > 0) chosen = row;
    }
    return chosen;
  }

  Matrix distances_to(const ConstMatrixRef& points) const {
    Matrix distances(factor_.rows(), points.cols());
    for_each_panel([&](int, Index first, const Matrix& panel) {
      for (Index point = 0; point < points.cols(); ++point) {
        distances.col(point).segment(first, panel.cols()) =
            (panel.colwise() - points.col(point)).colwise().squaredNorm();
      }
    });
    return distances;
  }

  Vector distances_to_own_centre(const Clustering& clustering) const {
    Vector distances(factor_.rows());
    for_each_panel([&](int, Index first, const Matrix& panel) {
      for (Index at = 0; at < panel.cols(); ++at) {
        distances[first + at] = (panel.col(at) - clustering.centres.col(clustering.labels[first + at])).squaredNorm();
      }
    });
    return distances;
  }

  // Moves each row to its nearest centre c, the one with the least |c|^2 / 2 - c' x. Returns whether any moved.
  bool reassign(Clustering& clustering, const Vector& origin, Sums& sums) const {
    const Matrix centres = clustering.centres.colwise() - origin;
    const Vector halves = centres.colwise().squaredNorm() / 2;
    std::vector<Sums> changes(parts_, {Matrix::Zero(factor_.columns(), clusters_), Vector::Zero(clusters_)});
    std::vector<Index> moves(parts_);
    for_each_panel([&](int part, Index first, Matrix& panel) {
      panel.colwise() -= origin;
      const Matrix overlaps = centres.transpose() * panel;
      for (Index at = 0; at < panel.cols(); ++at) {
        Index nearest = 0;
        (halves - overlaps.col(at)).minCoeff(&nearest);
        const Index previous = std::exchange(clustering.labels[first + at], nearest);
        if (previous == nearest) continue;
        changes[part].move(panel.col(at), previous, nearest);
        ++moves[part];
      }
    });
    for (const Sums& change : changes) {
      sums.offsets += change.offsets;
      sums.sizes += change.sizes;
    }
    return *std::max_element(moves.begin(), moves.end()) > 0;
  }

  // An empty cluster takes the row that is farthest from its centre and not alone there.
  void fill_empty_clusters(Clustering& clustering, const Vector& origin, Sums& sums) const {
    if (sums.sizes.minCoeff() > 0) return;
    Vector distances = distances_to_own_centre(clustering);
    for (Index cluster = 0; cluster < clusters_; ++cluster) {
      while (sums.sizes[cluster] == 0) {
        Index row = 0;
        distances.maxCoeff(&row);
        distances[row] = -1;
        if (sums.sizes[clustering.labels[row]] == 1) continue;
        Vector offset = -origin;
        factor_.add_row(row, 1, offset);
        sums.offsets.col(cluster).setZero();
        sums.move(offset, std::exchange(clustering.labels[row], cluster), cluster);
      }
    }
  }

  const Factor& factor_;
  Team& team_;
  Index clusters_;
  int parts_;
};

}  // namespace

Clustering kmeans(const Factor& factor, Index clusters, Index restarts, Random& random, Team& team) {
  const Lloyd lloyd(factor, clusters, team);
  Clustering best = lloyd.run(lloyd.seed(random));
  for (Index restart = 1; restart < restarts; ++restart) {
    Clustering next = lloyd.run(lloyd.seed(random));
    if (next.inertia < best.inertia) best = std::move(next);
  }
  return best;
}

}  // namespace bregkern

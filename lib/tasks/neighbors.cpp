#include "tasks/neighbors.hpp"

#include <algorithm>
#include <cmath>
#include <nanoflann.hpp>

#include "linalg/point_kernels.hpp"
#include "tasks/rough_distances.hpp"

namespace bregkern {
namespace {

// The k nearest so far, as a heap with the farthest on top. nanoflann dictates some of the names.
class Nearest {
 public:
  using DistanceType = double;

  Nearest(Neighbor* heap, Index k, Index excluded) : heap_(heap), k_(k), excluded_(excluded) {
    std::fill_n(heap, k, Neighbor{infinity, 0});
  }

  bool addPoint(double distance, Index row) {  // NOLINT(readability-identifier-naming)
    if (row == excluded_ || !(Neighbor{distance, row} < heap_[0])) return true;
    std::pop_heap(heap_, heap_ + k_);
    heap_[k_ - 1] = {distance, row};
    std::push_heap(heap_, heap_ + k_);
    return true;
  }
  // A little more than the farthest, so that ties are seen.
  // NOLINTNEXTLINE(readability-identifier-naming)
  double worstDist() const { return heap_[0].distance * (1 + 1e-12) + 1e-300; }
  static bool full() { return true; }
  void sort() {}
  void finish() { std::sort_heap(heap_, heap_ + k_); }

 private:
  Neighbor* heap_;
  Index k_;
  Index excluded_;
};

struct Search {
  Nearest nearest_to(Index query) const { return {&found[query * k], k, excludes_self ? query : -1}; }

  const Factor& factor;
  const Factor& queries;
  bool excludes_self;
  Index k;
  std::vector<Neighbor>& found;
};

// Points as nanoflann wants to see them.
struct Cloud {
  std::size_t kdtree_get_point_count() const { return points.cols(); }
  double kdtree_get_pt(std::size_t point, std::size_t axis) const {
    return points(static_cast<Index>(axis), static_cast<Index>(point));
  }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }

  Matrix points;
};

void search_by_tree(const Search& search, Team& team) {
  using Tree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>, Cloud>;
  Cloud cloud{Matrix(search.factor.columns(), search.factor.rows())};
  search.factor.copy_rows(0, cloud.points);
  const Tree tree(static_cast<int>(cloud.points.rows()), cloud);
  const int parts = team.parts_for(work(search.queries.rows(), search.k, 2000));
  team.panels(parts, search.queries.rows(), panel_width, [&](int, Index first, Index count) {
    Vector point(cloud.points.rows());
    for (Index query = first; query < first + count; ++query) {
      search.queries.copy_rows(query, point);
      Nearest nearest = search.nearest_to(query);
      tree.findNeighbors(nearest, point.data(), {});
      nearest.finish();
    }
  });
}

void search_directly(const Search& search, Team& team) {
  const Factor& factor = search.factor;
  Matrix queries(factor.columns(), search.queries.rows());
  search.queries.copy_rows(0, queries);
  Matrix distances(factor.rows(), queries.cols());
  const int parts = team.parts_for(work(factor.rows(), 8 + factor.columns(), 8));
  team.panels(parts, factor.rows(), panel_width / 4, [&](int, Index first, Index count) {
    Matrix points(factor.columns(), count);
    factor.copy_rows(first, points);
    for (Index query = 0; query < queries.cols(); ++query) {
      for (Index at = 0; at < count; ++at) {
        distances(first + at, query) =
            point_kernels().squared_distance(points.rows(), &points(0, at), &queries(0, query));
      }
    }
  });
  for (Index query = 0; query < queries.cols(); ++query) {
    Nearest nearest = search.nearest_to(query);
    for (Index row = 0; row < factor.rows(); ++row) nearest.addPoint(distances(row, query), row);
    nearest.finish();
  }
}

void scan(const Search& search, const RoughSpace& space, const RoughTargets& targets, Index first, Index count) {
  const Index dimension = space.dimension();
  Matrix points(dimension, count);
  search.queries.copy_rows(first, points);
  Eigen::MatrixXf probes(dimension + 1, count);
  Vector own(count);
  std::vector<Nearest> nearest;
  for (Index at = 0; at < count; ++at) {
    own[at] = (1 - space.slack()) * space.write_probe(points.col(at), &probes(0, at)) - 1e-25;
    nearest.push_back(search.nearest_to(first + at));
  }
  constexpr float most = std::numeric_limits<float>::max();
  Eigen::VectorXf limits = Eigen::VectorXf::Constant(count, most);
  const Buffer<float> scores(targets.height() * count);
  const Buffer<std::int32_t> candidates(targets.height() * count + 1);
  for (Index strip = 0; strip < targets.strips(); ++strip) {
    targets.score(strip, probes.data(), count, scores.data());
    const Index found =
        point_kernels().within_limits(targets.height(), count, scores.data(), limits.data(), candidates.data());
    for (Index candidate = 0; candidate < found; ++candidate) {
      const Index at = candidates[candidate] / targets.height();
      const Index row = strip * targets.height() + candidates[candidate] % targets.height();
      if (scores[candidates[candidate]] > limits[at]) continue;
      nearest[at].addPoint(search.factor.squared_distance(row, points.col(at)), row);
      const double limit = space.unit() * nearest[at].worstDist() - own[at];
      limits[at] = static_cast<float>(std::min<double>(limit + 1e-6 * std::abs(limit), most));
    }
  }
  for (Nearest& list : nearest) list.finish();
}

void search_by_products(const Search& search, Team& team) {
  const Factor& factor = search.factor;
  const RoughSpace space(factor);
  RoughTargets targets(space, factor.rows(), kernels<float>().tile_rows);
  team.panels(team.parts_for(work(factor.rows(), factor.columns(), 20)), factor.rows(), panel_width,
              [&](int, Index first, Index count) {
                Matrix points(factor.columns(), count);
                factor.copy_rows(first, points);
                for (Index at = 0; at < count; ++at) targets.set(first + at, points.col(at));
              });
  const int parts = team.parts_for(work(search.queries.rows(), factor.rows(), factor.columns()));
  team.panels(parts, search.queries.rows(), 128,
              [&](int, Index first, Index count) { scan(search, space, targets, first, count); });
}

}  // namespace

std::vector<Neighbor> nearest_neighbors(const Factor& factor, const Factor* queries, Index k, Team& team) {
  const Factor& asked = queries == nullptr ? factor : *queries;
  std::vector<Neighbor> found(asked.rows() * k);
  const Search search{factor, asked, queries == nullptr, k, found};
  if (asked.rows() <= 4) {
    search_directly(search, team);
  } else if (factor.columns() <= 5 && std::min(factor.rows(), asked.rows()) > 2000) {
    search_by_tree(search, team);  // It pays for itself only in a few dimensions, and over many queries.
  } else if (const Factor::Pointer copy = factor.copy_for_visits(k * asked.rows())) {
    search_by_products({*copy, asked, search.excludes_self, k, found}, team);
  } else {
    search_by_products(search, team);
  }
  return found;
}

}  // namespace bregkern

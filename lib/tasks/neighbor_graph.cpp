#include "tasks/neighbor_graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <utility>

namespace bregkern {
namespace {

using Adjacency = std::vector<std::vector<Neighbor>>;

void link(Adjacency& adjacent, Index row, const Neighbor& other) {
  adjacent[row].push_back(other);
  adjacent[other.row].push_back({other.distance, row});
}

// Numbers each point's piece, and returns how many there are.
Index find_pieces(const Adjacency& adjacent, std::vector<Index>& piece) {
  piece.assign(adjacent.size(), -1);
  Index count = 0;
  for (Index start = 0; start < static_cast<Index>(adjacent.size()); ++start) {
    if (piece[start] >= 0) continue;
    piece[start] = count;
    for (std::vector<Index> open{start}; !open.empty();) {
      const Index row = open.back();
      open.pop_back();
      for (const Neighbor& other : adjacent[row]) {
        if (std::exchange(piece[other.row], count) < 0) open.push_back(other.row);
      }
    }
    ++count;
  }
  return count;
}

// One round of Boruvka's method. Any two pieces differ in some bit of their numbers, so a search across each bit
// finds every piece's nearest outsider.
void join_nearest_pieces(const Factor& points, const std::vector<Index>& piece, Index count, Adjacency& adjacent,
                         Team& team) {
  std::vector<std::pair<Neighbor, Index>> shortest(count, {{infinity, 0}, 0});
  for (Index bit = 1; bit < count; bit *= 2) {
    std::array<std::vector<Index>, 2> sides;
    for (Index row = 0; row < points.rows(); ++row) sides[piece[row] / bit % 2].push_back(row);
    const std::vector<Neighbor> across =
        nearest_neighbors(*points.selection(sides[1]), points.selection(sides[0]).get(), 1, team);
    const std::vector<Neighbor> back =
        nearest_neighbors(*points.selection(sides[0]), points.selection(sides[1]).get(), 1, team);
    for (const int side : {0, 1}) {
      for (std::size_t at = 0; at < sides[side].size(); ++at) {
        const Neighbor& found = (side == 0 ? across : back)[at];
        auto& best = shortest[piece[sides[side][at]]];
        if (found.distance < best.first.distance)
          best = {{found.distance, sides[1 - side][found.row]}, sides[side][at]};
      }
    }
  }
  for (const auto& [outsider, row] : shortest) link(adjacent, row, outsider);
}

}  // namespace

NeighborGraph::NeighborGraph(const Factor& points, Index neighbors, Team& team) : adjacent(points.rows()) {
  const std::vector<Neighbor> nearest = nearest_neighbors(points, nullptr, neighbors, team);
  for (Index at = 0; at < static_cast<Index>(nearest.size()); ++at) link(adjacent, at / neighbors, nearest[at]);
  std::vector<Index> piece;
  pieces = find_pieces(adjacent, piece);
  for (Index left = pieces; left > 1; left = find_pieces(adjacent, piece))
    join_nearest_pieces(points, piece, left, adjacent, team);
  for (auto& others : adjacent) {
    std::sort(others.begin(), others.end(), [](const Neighbor& a, const Neighbor& b) { return a.row < b.row; });
    others.erase(
        std::unique(others.begin(), others.end(), [](const Neighbor& a, const Neighbor& b) { return a.row == b.row; }),
        others.end());
    std::sort(others.begin(), others.end());
  }
}

double NeighborGraph::mean_squared_path() const {
  constexpr Index sources = 4;
  const auto size = static_cast<Index>(adjacent.size());
  double sum = 0;
  for (Index source = 0; source < sources; ++source) {  // Dijkstra's method, on negated lengths.
    std::vector<bool> reached(size);
    std::priority_queue<std::pair<double, Index>> open;
    for (open.emplace(0, (2 * source + 1) * size / (2 * sources)); !open.empty();) {
      const auto [length, row] = open.top();
      open.pop();
      if (reached[row]) continue;
      reached[row] = true;
      sum += square(length);
      for (const Neighbor& other : adjacent[row]) {
        if (!reached[other.row]) open.emplace(length - std::sqrt(other.distance), other.row);
      }
    }
  }
  return sum / work(sources, size);
}

}  // namespace bregkern

#include "model/pair_values.hpp"

namespace bregkern {

Vector pair_values(PairValue kind, const Factor& factor, const PointMap* map, const Pairs& pairs, Team& team) {
  Vector values(pairs.count);
  const Index size = factor.columns();
  const int parts = team.parts_for(work(pairs.count, size, map == nullptr ? 8 : 8 + size));
  team.panels(parts, pairs.count, panel_width, [&](int, Index first, Index count) {
    const bool entries = kind == PairValue::entry;
    Matrix panel(size, entries ? 2 * count : count);
    for (Index at = 0; at < count; ++at) {
      const Index row = pairs.first[first + at];
      const Index other = pairs.second[first + at];
      if (entries) {
        factor.copy_rows(row, panel.col(at));
        factor.copy_rows(other, panel.col(count + at));
      } else {
        factor.subtract_rows(row, other, panel.col(at));
      }
    }
    if (map != nullptr) map->apply(panel);
    values.segment(first, count) = panel.leftCols(count).cwiseProduct(panel.rightCols(count)).colwise().sum();
  });
  return values;
}

}  // namespace bregkern

#include "model/pair_values.hpp"

namespace bregkern {

Vector pair_values(PairValue kind, const Factor& factor, const PointMap* map, const Pairs& pairs, Team& team) {
  if (const Factor::Pointer copy = factor.copy_for_visits(2 * pairs.count))
    return pair_values(kind, *copy, map, pairs, team);
  Vector values(pairs.count);
  const Index size = factor.columns();
  const int parts = team.parts_for(work(pairs.count, size, map == nullptr ? 8 : 8 + size));
  team.panels(parts, pairs.count, panel_width, [&](int, Index first, Index count) {
    Matrix left(size, count);
    Matrix right(size, count);
    factor.gather_rows(pairs.first + first, left);
    factor.gather_rows(pairs.second + first, right);
    if (kind == PairValue::distance) left -= right;
    if (map != nullptr) map->apply(left);
    if (map != nullptr && kind == PairValue::entry) map->apply(right);
    values.segment(first, count) = column_dots(left, kind == PairValue::entry ? right : left);
  });
  return values;
}

}  // namespace bregkern

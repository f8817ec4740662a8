#pragma once

#include <vector>

#include "linalg/secular_equation.hpp"

namespace bregkern {

// Multiplies rows by a Cauchy matrix in O(r) each, by a one-dimensional fast multipole method.
//
// The poles and roots are split into a binary tree of intervals. Seen from far enough away, 1 / (d - x) is a
// polynomial on an interval, so a few Chebyshev points can stand in for all the interval's poles, or all its roots.
// Every step is then a small dense product between column ranges of one work panel.
class Multipole {
 public:
  explicit Multipole(const CauchyMatrix& u);

  // rows(:, columns) = rows(:, columns) * U
  void multiply(MatrixRef rows, const std::vector<Index>& columns, Team& team) const;

 private:
  struct Point {
    double origin;
    double offset;
    double scale;  // Of its row or column of U; 1 for a stand-in.

    double minus(const Point& other) const { return (origin - other.origin) + (offset - other.offset); }
  };

  // Columns of the work panel, one for each point.
  struct Range {
    Index first;
    Index count;
  };

  struct Interval {
    Range poles;
    Range roots;
    Range pole_stand_ins;
    Range root_stand_ins;
    double length;
    Index left = 0;  // The children, if any.
    Index right = 0;

    bool is_leaf() const { return left == right; }
  };

  struct Step {
    Range from;
    Range to;
    std::size_t matrix;
    bool accumulate;
  };

  Index build_tree(Index first, Index count);
  Range add_chebyshev_points(double origin, double length);
  void gather_upward(const Interval& interval);
  void interact(const Interval& source, const Interval& target);
  void spread_downward(const Interval& interval);
  Matrix lagrange_weights(Range stand_ins, double length, Range points) const;
  void add_step(Range from, Range to, const ConstMatrixRef& matrix);

  Index size_;
  std::vector<Point> points_;
  std::vector<bool> written_;
  std::vector<Interval> intervals_;
  std::vector<Step> steps_;
  std::vector<double> matrices_;
};

}  // namespace bregkern

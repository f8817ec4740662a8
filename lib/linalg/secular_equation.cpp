// The eigenvalues are the roots of f(x) = 1 + sum of z_j^2 / (d_j - x). All roots are refined together, so that the
// sums run in vector instructions.

#include "linalg/secular_equation.hpp"

#include <cmath>
#include <vector>

#include "linalg/secular_kernels.hpp"

namespace bregkern {
namespace {

Vector padded(const ConstVectorRef& values) {
  Vector result = Vector::Zero(values.size() + spare_elements);
  result.head(values.size()) = values;
  return result;
}

// job(first, count) on ranges of whole vectors that cover an O(r^2) loop's outer index.
template <class Job>
void share_out(Index size, Team& team, const Job& job) {
  team.split(team.parts_for(work(16, size, size)), ceiling_ratio(size, spare_elements),
             [&](int, Index at, Index count) {
               job(at * spare_elements, std::min(count * spare_elements, size - at * spare_elements));
             });
}

// One row for each abscissa, and the columns of PoleSums.
class SumTable {
 public:
  explicit SumTable(Index rows) : table_(rows + spare_elements, 4) {}

  void fill(const CauchyMatrix& u, const Vector& weights, const Abscissas& at) {
    secular_kernels().pole_sums(u.size, u.poles.data(), weights.data(), at,
                                {&table_(0, 0), &table_(0, 1), &table_(0, 2), &table_(0, 3)});
  }
  Eigen::Vector4d operator[](Index row) const { return table_.row(row); }

 private:
  Eigen::MatrixX4d table_;
};

// The search for one root. Its distance from the nearer pole is the unknown, and lies in (least, most).
class RootSearch {
 public:
  RootSearch(Index root, const CauchyMatrix& u, double total_weight)
      : root_(root),
        width_(root + 1 < u.size ? u.poles[root + 1] - u.poles[root] : infinity),
        most_(root + 1 < u.size ? width_ / 2 : total_weight),
        distance_(most_) {}

  Index root() const { return root_; }
  Index origin() const { return from_above_ ? root_ + 1 : root_; }
  double offset() const { return from_above_ ? -distance_ : distance_; }

  // Returns false once f is zero to rounding.
  bool refine(const Eigen::Vector4d& sums, bool first_time) {
    const double f = 1 + sums[0] + sums[1];
    if (std::abs(f) <= 4 * epsilon * (1 - sums[0] + sums[1])) return false;
    if (first_time) from_above_ = f < 0 && width_ < infinity;  // The first trial is the midpoint.
    const double rising = from_above_ ? -f : f;
    (rising > 0 ? most_ : least_) = distance_;
    double next = model_root(rising, sums[from_above_ ? 3 : 2], sums[from_above_ ? 2 : 3]);
    const bool settled = std::abs(next - distance_) <= 4 * epsilon * distance_ || most_ - least_ <= 4 * epsilon * most_;
    if (settled) return false;
    if (!(next > least_ && next < most_)) next = least_ > 0 ? std::sqrt(least_ * most_) : most_ / 16;
    distance_ = next;
    return true;
  }

 private:
  // Li's "middle way": the zero of c - near / t + far / (width - t), which matches f and the slope of each side.
  double model_root(double f, double near_slope, double far_slope) const {
    const double near = square(distance_) * near_slope;
    if (width_ == infinity) return near / (f + distance_ * near_slope);
    const double far = square(width_ - distance_) * far_slope;
    const double c = f + distance_ * near_slope - (width_ - distance_) * far_slope;
    const double b = c * width_ + near + far;
    const double radical = std::sqrt(square(c * width_ - near + far) + 4 * near * far);
    return b > 0 ? 2 * near * width_ / (b + radical) : (b - radical) / (2 * c);
  }

  Index root_;
  double width_;
  double least_ = 0;
  double most_;
  double distance_;
  bool from_above_ = false;
};

void find_roots(CauchyMatrix& u, const Vector& weights, Index first, Index count) {
  const double total_weight = weights.sum();
  std::vector<RootSearch> open;
  open.reserve(count);
  for (Index root = first; root < first + count; ++root) open.emplace_back(root, u, total_weight);
  Eigen::MatrixX2d trials = Eigen::MatrixX2d::Ones(count + spare_elements, 2);
  SumTable sums(count);
  for (int round = 0; round < 100 && !open.empty(); ++round) {
    const auto size = static_cast<Index>(open.size());
    for (Index at = 0; at < size; ++at) {
      trials(at, 0) = u.origins[open[at].root()] = u.poles[open[at].origin()];
      trials(at, 1) = u.offsets[open[at].root()] = open[at].offset();
    }
    sums.fill(u, weights, {size, &trials(0, 0), &trials(0, 1)});
    auto kept = open.begin();
    for (Index at = 0; at < size; ++at) {
      if (open[at].refine(sums[at], round == 0)) *kept++ = open[at];
    }
    open.erase(kept, open.end());
  }
}

}  // namespace

void CauchyMatrix::write_column(Index k, double* column) const {
  secular_kernels().cauchy_column(size, poles.data(), numerators.data(), origins[k], offsets[k], scales[k], column);
}

CauchyMatrix solve_secular_equation(const ConstVectorRef& poles, const ConstVectorRef& z, Team& team) {
  const Index size = poles.size();
  const Vector blank = Vector::Ones(size + spare_elements);
  CauchyMatrix u{size, padded(poles), padded(z), blank, blank, blank};
  Vector weights = u.numerators.cwiseAbs2();
  share_out(size, team, [&](Index first, Index count) { find_roots(u, weights, first, count); });

  // Gu and Eisenstat: the z for which the computed roots are exact gives vectors that are orthogonal to rounding.
  const Abscissas roots{size, u.origins.data(), u.offsets.data()};
  share_out(size, team, [&](Index first, Index count) {
    secular_kernels().loewner_products(u.poles.data(), roots, first, count, weights.data());
  });
  for (Index j = 0; j < size; ++j) u.numerators[j] = std::copysign(std::sqrt(weights[j]), z[j]);

  share_out(size, team, [&](Index first, Index count) {
    SumTable sums(count);
    sums.fill(u, weights, {count, roots.origins + first, roots.offsets + first});
    for (Index k = 0; k < count; ++k) u.scales[first + k] = 1 / std::sqrt(sums[k][2] + sums[k][3]);
  });
  return u;
}

}  // namespace bregkern

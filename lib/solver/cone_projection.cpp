// With the eigenvectors P, the derivative is H -> P (W o (P' H P)) P', where W is 1 between positive eigenvalues,
// 0 between negative ones, and |p| / (|p| + |q|) between a positive p and a negative q. The negative part has the
// mirrored formula and the two derivatives add up to H, so only the smaller side of the spectrum is ever worked on.

#include "solver/cone_projection.hpp"

#include <utility>

#include "linalg/decompositions.hpp"
#include "linalg/products.hpp"

namespace bregkern {
namespace {

// The t for which the positive parts of values - t add up to the trace.
double shift_for(const Vector& ascending, double trace) {
  double sum = 0;
  for (Index count = 1;; ++count) {
    sum += ascending[ascending.size() - count];
    const double shift = (sum - trace) / work(count);
    if (count == ascending.size() || ascending[ascending.size() - count - 1] <= shift) return shift;
  }
}

template <class Real>
class Projection final : public ConeProjection {
 public:
  Projection(const Matrix& symmetric, double trace, Team& team) : vectors_(symmetric.cast<Real>()), team_(team) {
    values_ = diagonalize(vectors_).template cast<double>();
    shift_ = shift_for(values_, trace);
    values_.array() -= shift_;
    positives_ = (values_.array() > 0).count();
    positive_side_ = 2 * positives_ <= size();
  }

  Matrix root() const override {
    return vectors_.rightCols(positives_).template cast<double>() * values_.tail(positives_).cwiseSqrt().asDiagonal();
  }

  Vector diagonal() const override {
    Vector sums = Vector::Zero(size());
    for (Index at = size() - positives_; at < size(); ++at)
      sums += values_[at] * vectors_.col(at).template cast<double>().cwiseAbs2();
    return sums;
  }

  Entries derivative(const Entries& change) const override {
    const Eigen::Ref<const Column> rounded = change.cast<Real>();
    const bool diagonal_only = change.size() == size();
    const Square touched = diagonal_only
                               ? Square(rounded.asDiagonal() * small_side(vectors_))
                               : product(Square::Map(rounded.data(), size(), size()), small_side(vectors_), team_);
    const Square inner = product(vectors_.transpose(), touched, team_).cwiseProduct(half_weights());
    const Entries own_side = entries_of(vectors_, inner, diagonal_only);
    return positive_side_ ? own_side : change - own_side;
  }

  Entries own_derivatives(bool diagonal_only) const override {
    const Entries own_side = entries_of(vectors_.cwiseAbs2(), half_weights(), diagonal_only);
    return (positive_side_ ? own_side : Entries(1 - own_side.array())).cwiseMax(0);
  }

 private:
  using Square = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
  using Column = Eigen::Vector<Real, Eigen::Dynamic>;

  Index size() const { return vectors_.rows(); }
  Index small_count() const { return positive_side_ ? positives_ : size() - positives_; }
  Index small_first() const { return positive_side_ ? size() - positives_ : 0; }
  auto small_side(const Square& columns) const { return columns.middleCols(small_first(), small_count()); }

  // W's columns on the small side, halved in the rows that its transpose covers again.
  const Square& half_weights() const {
    if (weights_.size() > 0) return weights_;
    const Eigen::Array<Real, Eigen::Dynamic, 1> sizes = values_.cwiseAbs().template cast<Real>().cwiseMax(Real{1e-30F});
    weights_.resize(size(), small_count());
    for (Index at = 0; at < small_count(); ++at)
      weights_.col(at) = sizes[small_first() + at] / (sizes[small_first() + at] + sizes);
    weights_.middleRows(small_first(), small_count()).setConstant(0.5);
    return weights_;
  }

  // The entries of M + M', where M = basis * inner * small_side(basis)'.
  Entries entries_of(const Square& basis, const Square& inner, bool diagonal_only) const {
    const Square half = product(basis, inner, team_);
    if (diagonal_only) {
      Column sums = Column::Zero(size());
      for (Index at = 0; at < small_count(); ++at) sums += half.col(at).cwiseProduct(small_side(basis).col(at));
      return 2 * sums.template cast<double>();
    }
    const Square whole = product(half, small_side(basis).transpose(), team_);
    return Square(whole + whole.transpose()).reshaped().template cast<double>();
  }

  Square vectors_;
  mutable Square weights_;
  Team& team_;
  Index positives_;
  bool positive_side_;
};

}  // namespace

std::unique_ptr<ConeProjection> ConeProjection::with_trace(const Matrix& symmetric, double trace, bool single_precision,
                                                           Team& team) {
  if (single_precision) return std::make_unique<Projection<float>>(symmetric, trace, team);
  return std::make_unique<Projection<double>>(symmetric, trace, team);
}

}  // namespace bregkern

#include "linalg/tracked_metric.hpp"

#include <algorithm>

namespace bregkern {

template <class Real>
BlockedMetric<Real>::BlockedMetric(Index dimension, int threads)
    : dimension_(dimension),
      size_(padded_dimension<Real>(dimension)),
      stride_(size_ + static_cast<Index>(cache_line / sizeof(Real))),
      block_(dimension > 192 ? 32 : 16),
      zero_(Buffer<Real>::zeros(size_)),
      queue_(2 * block_),
      images_(Buffer<Real>::zeros(2 * stride_ * block_)),
      gram_(Buffer<Real>::zeros(2 * block_ * block_)),
      eliminated_(2 * block_ * (block_ + 1)),
      weights_(block_),
      weighted_(block_ * block_),
      core_(block_ * block_) {
  std::fill_n(queue_.data(), 2 * block_, zero_.data());
  constexpr Index rows_for_a_thread = 56;  // With fewer it spends longer waiting for the others than working.
  const Index parts = std::clamp<Index>(size_ / rows_for_a_thread, 1, threads);
  const Index strips_in_share = ceiling_ratio(size_, parts * kernels_.tile_rows);
  const auto edge = [&](Index strip) {
    return size_ / kernels_.lanes * strip / (parts * strips_in_share) * kernels_.lanes;
  };
  for (Index part = 0; part < parts; ++part) {
    Share share{{},
                Buffer<Real>::zeros(stride_ * block_),
                Buffer<Real>(kernels_.tile_rows * block_),
                Buffer<Real>(kernels_.tile_rows * block_),
                Buffer<Real>(block_ * block_)};
    for (Index strip = part * strips_in_share; strip < (part + 1) * strips_in_share; ++strip) {
      const Index first = edge(strip);
      const Index rows = edge(strip + 1) - first;
      auto entries = Buffer<Real>::zeros(rows * size_);
      for (Index row = 0; row < rows; ++row) entries[(first + row) * rows + row] = 1;
      share.strips.push_back({first, rows, std::move(entries)});
    }
    shares_.push_back(std::move(share));
  }
  for (Index slot = 0; slot < block_; ++slot) gram_[slot * 2 * block_ + block_ + slot] = 1;
}

template <class Real>
void BlockedMetric<Real>::enqueue(const std::vector<const Real*>& vectors) {
  const Real** list = &queue_[enqueued_++ % 2 * block_];
  std::fill(std::copy(vectors.begin(), vectors.end(), list), list + block_, zero_.data());
}

template <class Real>
void BlockedMetric<Real>::load(Team& team) {
  combine_updates();
  Real* images = &images_[loaded_++ % 2 * stride_ * block_];
  const Real* past_images = updates_ > 0 ? &images_[loaded_ % 2 * stride_ * block_] : nullptr;
  const Round round{&queue_[enqueued_ % 2 * block_], &queue_[(enqueued_ + 1) % 2 * block_], images, past_images};
  team.run(static_cast<int>(shares_.size()), [this, round](int part) { advance(shares_[part], round); });
  updates_ = 0;

  for (const Share& share : shares_) prefetch(share.gram.data(), sizeof(Real) * block_ * block_);
  auto gram = Block(gram_.data(), 2 * block_, block_);
  gram.topRows(block_) = Block(shares_[0].gram.data(), block_, block_);
  for (std::size_t part = 1; part < shares_.size(); ++part) {
    gram.topRows(block_) += Block(shares_[part].gram.data(), block_, block_);
  }
}

template <class Real>
void BlockedMetric<Real>::combine_updates() {
  const Real* coefficients = eliminated_.data() + block_;
  for (Index update = 0; update < updates_; ++update) {
    const Real weight = weights_[update];
    const Real* from = coefficients + update * 2 * block_;
    std::transform(from, from + block_, &weighted_[update * block_], [weight](Real entry) { return weight * entry; });
  }
  kernels_.multiply(
      {block_, block_, updates_, weighted_.data(), block_, coefficients, 2 * block_, 1, core_.data(), block_, false});
}

template <class Real>
void BlockedMetric<Real>::advance(Share& share, const Round& round) {
  prefetch(core_.data(), sizeof(Real) * block_ * block_);
  prefetch(round.upcoming, sizeof(Real*) * block_);
  Real* v = share.vectors.data();
  for (Index slot = 0; slot < block_; ++slot) std::copy_n(round.vectors[slot], size_, v + slot * stride_);
  for (const Strip& strip : share.strips) {
    const Index rows = strip.rows;
    const bool first_strip = &strip == share.strips.data();
    Real* m = strip.entries.data();
    Real* w = round.images + strip.first;
    // Products go a few columns at a time with fetches between them, since a burst of fetches would stall.
    constexpr Index few = 4;
    kernels_.transpose(rows, block_, v + strip.first, stride_, share.transposed.data(), block_);
    if (const Real* past = round.past_images) {  // M += (W C) W'
      Real* wc = share.combined.data();
      for (Index at = 0; at < block_; at += few) {
        if (first_strip && shares_.size() > 1) prefetch(past + at * stride_, sizeof(Real) * few * stride_);
        kernels_.multiply({rows, few, block_, past + strip.first, stride_, &core_[at * block_], 1, block_,
                           wc + at * rows, rows, false});
      }
      const Index columns = std::min(size_, round_up(dimension_, few));
      kernels_.multiply({rows, columns, block_, wc, rows, past, stride_, 1, m, rows, true});
    }
    for (Index at = 0; at < block_; at += few) {  // W = M V
      for (Index slot = at; first_strip && slot < at + few; ++slot)
        prefetch(round.upcoming[slot], sizeof(Real) * size_);
      kernels_.multiply(
          {rows, few, dimension_, m, rows, v + at * stride_, 1, stride_, w + at * stride_, stride_, false});
    }
    kernels_.multiply(  // P += V' W
        {block_, block_, rows, share.transposed.data(), block_, w, 1, stride_, share.gram.data(), block_,
         !first_strip});
  }
}

template <class Real>
Matrix BlockedMetric<Real>::matrix(Team& team) {
  load(team);
  Matrix padded(size_, size_);
  for (const Share& share : shares_) {
    for (const Strip& strip : share.strips)
      padded.middleRows(strip.first, strip.rows) = entries_of(strip).template cast<double>();
  }
  return padded.topLeftCorner(dimension_, dimension_);
}

template <class Real>
void BlockedMetric<Real>::assign(const Matrix& matrix) {
  updates_ = 0;
  Matrix padded = Matrix::Zero(size_, size_);
  padded.topLeftCorner(dimension_, dimension_) = matrix;
  for (const Share& share : shares_) {
    for (const Strip& strip : share.strips)
      entries_of(strip) = padded.middleRows(strip.first, strip.rows).template cast<Real>();
  }
}

template class BlockedMetric<float>;
template class BlockedMetric<double>;

}  // namespace bregkern

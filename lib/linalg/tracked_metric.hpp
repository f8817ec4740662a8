#pragma once

#include <utility>
#include <vector>

#include "linalg/buffer.hpp"
#include "linalg/kernels.hpp"
#include "linalg/team.hpp"

// Two ways to keep a symmetric matrix M under a stream of updates M += weight (M v)(M v)', where each weight
// depends on v' M v. Both give the iterates of the plain loop. Vectors are zero-padded to padded_dimension().

namespace bregkern {

template <class Real>
Index padded_dimension(Index dimension) {
  return round_up(dimension, std::max<Index>(2, kernels<Real>().lanes));
}

// For a matrix of a few vector registers' height: one pass over M for each vector. The pass applies the update from
// two vectors back, so that it never waits for a weight, and the newest update corrects its result afterwards.
template <class Real>
class SmallMetric {
 public:
  static bool suits(Index dimension) {
    return padded_dimension<Real>(dimension) <= std::min<Index>(48, kernels<Real>().tile_rows);
  }

  // Starts at the identity.
  explicit SmallMetric(Index dimension)
      : size_(padded_dimension<Real>(dimension)),
        columns_(round_up(dimension, 2)),
        storage_(Buffer<Real>::zeros((3 + columns_) * size_)),
        newest_{storage_.data()},
        older_{newest_.image + size_},
        spare_(older_.image + size_),
        matrix_(spare_ + size_) {
    for (Index at = 0; at < dimension; ++at) matrix_[at * size_ + at] = 1;
  }

  // Returns v' M v.
  Real probe(const Real* vector) {
    kernels_.update_and_apply(size_, columns_, matrix_, older_.weight, older_.image, vector, spare_);
    const Real value = kernels_.correct_image(size_, newest_.weight, newest_.image, vector, spare_);
    spare_ = std::exchange(older_, std::exchange(newest_, {spare_})).image;
    return value;
  }

  // Updates along the vector last probed.
  void update(Real weight) { newest_.weight = weight; }

 private:
  struct Update {
    Real* image;
    Real weight = 0;
  };

  const Kernels<Real>& kernels_ = kernels<Real>();
  Index size_;
  Index columns_;
  Buffer<Real> storage_;
  Update newest_;
  Update older_;
  Real* spare_;
  Real* matrix_;
};

// For any size. A block V of vectors is loaded as W = M V and P = V' W, its updates are worked out inside P, and
// their sum M += W C W' is applied together with the next load. Each thread owns some rows of M.
template <class Real>
class BlockedMetric {
 public:
  // Starts at the identity.
  BlockedMetric(Index dimension, int threads);

  Index block_size() const { return block_; }

  // Names the vectors of the block that the load after next will take, so that they can be fetched meanwhile.
  void enqueue(const std::vector<const Real*>& vectors);
  // Takes the block that was enqueued last but one.
  void load(Team& team);

  // Returns V' M v for the block's vector number `slot`.
  const Real* probe(Index slot) {
    Real* column = eliminated_.data() + updates_ * 2 * block_;
    kernels_.eliminate(2 * block_, gram_.data() + slot * 2 * block_, eliminated_.data(), weights_.data(), updates_,
                       slot, column);
    return column;
  }

  // Updates along the vector last probed; at most once for each vector of the block.
  void update(Real weight) { weights_[updates_++] = weight; }

  Matrix matrix(Team& team);
  void assign(const Matrix& matrix);

 private:
  // Consecutive rows of M, stored column by column.
  struct Strip {
    Index first;
    Index rows;
    Buffer<Real> entries;
  };

  // One thread's rows and work space.
  struct Share {
    std::vector<Strip> strips;
    Buffer<Real> vectors;     // V
    Buffer<Real> transposed;  // V' on one strip's rows
    Buffer<Real> combined;    // W C on one strip's rows
    Buffer<Real> gram;        // P, summed over this thread's rows
  };

  // All that changes from one load to the next.
  struct Round {
    const Real* const* vectors;
    const Real* const* upcoming;
    Real* images;             // W
    const Real* past_images;  // W of the block before, or null if that block changed nothing
  };

  using Block = Eigen::Map<Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>, Eigen::Aligned16>;

  Block entries_of(const Strip& strip) const { return {strip.entries.data(), strip.rows, size_}; }
  void combine_updates();
  void advance(Share& share, const Round& round);

  const Kernels<Real>& kernels_ = kernels<Real>();
  Index dimension_;
  Index size_;
  Index stride_;  // Of V and W: size_ and a little, so that their columns fall in different cache sets.
  Index block_;
  std::vector<Share> shares_;
  Buffer<Real> zero_;          // Fills up a short block.
  Buffer<const Real*> queue_;  // The last two blocks enqueued
  Buffer<Real> images_;        // The last two W
  Buffer<Real> gram_;          // P above the identity
  Buffer<Real> eliminated_;    // For each update, V' M v above e, where M v = W e
  Buffer<Real> weights_;
  Buffer<Real> weighted_;                  // The columns e times their weights
  Buffer<Real> core_;                      // C = sum of weight e e'
  alignas(cache_line) Index updates_ = 0;  // Apart from the members that other threads read.
  Index enqueued_ = 0;
  Index loaded_ = 0;
};

}  // namespace bregkern

#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "linalg/buffer.hpp"
#include "linalg/decompositions.hpp"
#include "model/model.hpp"

namespace bregkern {

// G, of a kernel K = G G'. Immutable.
class Factor {
 public:
  using Pointer = std::shared_ptr<const Factor>;

  static Pointer identity(Index size);
  // Reads the array where it lies.
  static Pointer borrow(const View& rows);
  // Holds the rows that `model` makes of the points.
  static Pointer of_points(const View& points, const Model& model, Team& team);
  // The rows of this factor after one more step.
  Pointer mapped(const std::shared_ptr<const PointMap>& step, Team& team) const;

  Factor(Index rows, Model model);

  Index rows() const { return rows_; }
  Index columns() const { return model_.output_dimension(); }
  bool is_identity() const { return !view_; }
  // From a raw point to its row.
  const Model& model() const { return model_; }

  // The row in memory, or null unless its entries lie side by side.
  const double* row_data(Index row) const;
  // Rows from `first` on, as the columns of `result`.
  void copy_rows(Index first, MatrixRef result) const;
  void write(MutableView result) const;
  // result += scale * row
  void add_row(Index row, double scale, VectorRef result) const;
  void subtract_rows(Index row, Index other, VectorRef result) const;

  // The nonzero eigenvalues of K, with the matching eigenvectors of G' G. Computed once.
  const Eigensystem& spectrum(Team& team) const;
  Index rank(Team& team) const { return is_identity() ? rows_ : spectrum(team).values.size(); }

 private:
  MutableView allocate();

  Index rows_;
  Model model_;
  std::optional<View> view_;
  Buffer<double> storage_;
  mutable std::mutex spectrum_mutex_;
  mutable std::optional<Eigensystem> spectrum_;
};

}  // namespace bregkern

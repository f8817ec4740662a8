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
  static Pointer of_matrix(const Matrix& rows, Team& team) {
    return of_points(view_of(rows), Model(rows.cols()), team);
  }
  // Takes rows that lie `stride` apart.
  static Pointer adopt(Buffer<double> storage, Index rows, Index stride, Model model,
                       std::vector<Index> landmarks = {});
  // Copies of these rows.
  Pointer selection(const std::vector<Index>& rows) const;
  // With its rows side by side. Given a summary, it stands for the larger factor that this describes, and has its
  // spectrum.
  Pointer copy(Pointer summary = nullptr) const;
  // A copy if the rows are scattered in memory and that many visits to them would cost more than making one, else null.
  Pointer copy_for_visits(Index visits) const {
    return view_ && row_data(0) == nullptr && 4 * visits > rows_ ? copy() : nullptr;
  }
  // The rows of this factor after one more step.
  Pointer mapped(const std::shared_ptr<const PointMap>& step, Team& team) const;

  static Pointer load(Reader& reader);
  void save(Writer& writer) const;

  Factor(Index rows, Model model);

  Index rows() const { return rows_; }
  Index columns() const { return model_.output_dimension(); }
  bool is_identity() const { return !view_; }
  // From a raw point to its row.
  const Model& model() const { return model_; }

  // The rows that pivoted Cholesky chose, if it made this factor.
  const std::vector<Index>& landmarks() const { return landmarks_; }

  // The row in memory, or null unless its entries lie side by side.
  const double* row_data(Index row) const;
  // Rows from `first` on, as the columns of `result`.
  void copy_rows(Index first, MatrixRef result) const;
  // The listed rows, as the columns of `result`.
  void gather_rows(const Index* rows, MatrixRef result) const;
  void write(MutableView result) const;
  Matrix matrix() const;
  // result += scale * row
  void add_row(Index row, double scale, VectorRef result) const;
  void subtract_rows(Index row, Index other, VectorRef result) const;
  double squared_distance(Index row, const ConstVectorRef& point) const;

  // The nonzero eigenvalues of K, with the matching eigenvectors of G' G. Computed once.
  const Eigensystem& spectrum(Team& team) const;
  Index rank(Team& team) const { return is_identity() ? rows_ : spectrum(team).values.size(); }

 private:
  MutableView allocate();

  Index rows_;
  Model model_;
  std::optional<View> view_;
  Buffer<double> storage_;
  std::vector<Index> landmarks_;
  Pointer summary_;
  mutable std::mutex spectrum_mutex_;
  mutable std::optional<Eigensystem> spectrum_;
};

}  // namespace bregkern

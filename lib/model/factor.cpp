#include "model/factor.hpp"

#include <utility>

#include "linalg/point_kernels.hpp"
#include "model/spectrum.hpp"

namespace bregkern {

Factor::Factor(Index rows, Model model) : rows_(rows), model_(std::move(model)) {}

Factor::Pointer Factor::identity(Index size) { return std::make_shared<Factor>(size, Model(size)); }

Factor::Pointer Factor::borrow(const View& rows) {
  auto factor = std::make_shared<Factor>(rows.rows(), Model(rows.cols()));
  factor->view_.emplace(rows);
  return factor;
}

Factor::Pointer Factor::of_points(const View& points, const Model& model, Team& team) {
  auto factor = std::make_shared<Factor>(points.rows(), model);
  model.transform(points, factor->allocate(), team);
  return factor;
}

Factor::Pointer Factor::adopt(Buffer<double> storage, Index rows, Index stride, Model model,
                              std::vector<Index> landmarks) {
  auto factor = std::make_shared<Factor>(rows, std::move(model));
  factor->storage_ = std::move(storage);
  factor->view_.emplace(view_of<View>(factor->storage_.data(), rows, factor->columns(), stride, 1));
  factor->landmarks_ = std::move(landmarks);
  return factor;
}

Factor::Pointer Factor::selection(const std::vector<Index>& rows) const {
  auto factor = std::make_shared<Factor>(rows.size(), Model(columns()));
  gather_rows(rows.data(), Matrix::Map(factor->allocate().data(), columns(), factor->rows()));
  return factor;
}

Factor::Pointer Factor::copy(Pointer summary) const {
  auto factor = std::make_shared<Factor>(rows_, model_);
  write(factor->allocate());
  factor->summary_ = std::move(summary);
  return factor;
}

Factor::Pointer Factor::mapped(const std::shared_ptr<const PointMap>& step, Team& team) const {
  auto factor = std::make_shared<Factor>(rows_, model_.then(step));
  factor->landmarks_ = landmarks_;
  MutableView result = factor->allocate();
  const int parts = team.parts_for(work(rows_, columns(), factor->columns()));
  team.panels(parts, rows_, panel_width, [&](int, Index first, Index count) {
    Matrix panel(columns(), count);
    copy_rows(first, panel);
    step->apply(panel);
    copy_as_rows(panel, first, result);
  });
  return factor;
}

MutableView Factor::allocate() {
  storage_ = Buffer<double>(rows_ * columns());
  view_.emplace(view_of<View>(storage_.data(), rows_, columns(), columns(), 1));
  return view_of<MutableView>(storage_.data(), rows_, columns(), columns(), 1);
}

const double* Factor::row_data(Index row) const {
  return view_ && view_->colStride() == 1 ? view_->data() + row * view_->rowStride() : nullptr;
}

void Factor::copy_rows(Index first, MatrixRef result) const {
  if (view_) return copy_as_columns(*view_, first, result);
  result.setZero();
  result.diagonal(-first).setOnes();
}

void Factor::gather_rows(const Index* rows, MatrixRef result) const {
  if (!view_) {
    for (Index at = 0; at < result.cols(); ++at) copy_rows(rows[at], result.col(at));
  } else if (view_->colStride() == 1) {
    constexpr Index lead = 8;
    for (Index at = 0; at < result.cols(); ++at) {
      if (at + lead < result.cols()) prefetch_row(row_data(rows[at + lead]), result.rows());
      std::copy_n(row_data(rows[at]), result.rows(), result.col(at).data());
    }
  } else {  // A column at a time keeps many reads in flight, on few pages.
    for (Index column = 0; column < result.rows(); ++column) {
      for (Index at = 0; at < result.cols(); ++at) result(column, at) = (*view_)(rows[at], column);
    }
  }
}

void Factor::write(MutableView result) const {
  Matrix panel(columns(), std::min(panel_width, rows_));
  for (Index first = 0; first < rows_; first += panel_width) {
    auto filled = panel.leftCols(std::min(panel_width, rows_ - first));
    copy_rows(first, filled);
    copy_as_rows(filled, first, result);
  }
}

Matrix Factor::matrix() const {
  Matrix result(rows_, columns());
  write(view_of<MutableView>(result.data(), rows_, columns(), 1, rows_));
  return result;
}

void Factor::add_row(Index row, double scale, VectorRef result) const {
  if (const double* data = row_data(row)) {
    result += scale * Vector::Map(data, result.size());
  } else if (view_) {
    result += scale * view_->row(row).transpose();
  } else {
    result[row] += scale;
  }
}

void Factor::subtract_rows(Index row, Index other, VectorRef result) const {
  if (const double* data = row_data(row))
    return point_kernels().scaled_difference(result.size(), 1, data, row_data(other), result.data());
  result.setZero();
  add_row(row, 1, result);
  add_row(other, -1, result);
}

double Factor::squared_distance(Index row, const ConstVectorRef& point) const {
  if (const double* data = row_data(row)) return point_kernels().squared_distance(point.size(), data, point.data());
  Vector copied(point.size());
  gather_rows(&row, copied);
  return point_kernels().squared_distance(point.size(), copied.data(), point.data());
}

const Eigensystem& Factor::spectrum(Team& team) const {
  if (summary_) return summary_->spectrum(team);
  const std::lock_guard lock(spectrum_mutex_);
  if (!spectrum_) spectrum_ = nonzero_spectrum(*this, team);
  return *spectrum_;
}

}  // namespace bregkern

#include "tasks/pivoted_cholesky.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "linalg/error.hpp"
#include "linalg/random.hpp"
#include "model/limits.hpp"
#include "solver/monitor.hpp"

namespace bregkern {
namespace {

using Rows = std::vector<Index>;

// A kernel's values, a block at a time.
struct Source {
  Vector diagonal;
  std::function<Matrix(const Rows& rows)> among;
  // Gives a function from (first row, count) to those rows' values with the landmarks, a column for each row.
  std::function<std::function<Matrix(Index, Index)>(const Rows& landmarks)> against;
  double cost;  // Of one value, if threads may ask for them; otherwise 0.
};

class PivotedCholesky {
 public:
  PivotedCholesky(const Source& source, const Truncation& truncation, const Options& options)
      : source_(source),
        size_(source.diagonal.size()),
        most_(std::min(truncation.rank, size_)),
        storage_(size_ * most_),
        rows_(storage_.data(), most_, size_),
        residuals_(source.diagonal),
        team_(cancellable_team(options)),
        random_(options.seed) {
    const double allowed = truncation.tolerance * source.diagonal.sum();
    for (int idle = 0; rank() < most_ && residuals_.sum() > allowed && idle < 3;) {
      // A tolerance may be met long before the rank, so its rounds start small.
      const Index round = truncation.tolerance > 0 ? 2 + rank() / 4 : std::max<Index>(8, ceiling_ratio(most_, 3));
      idle = add_landmarks(draw(std::min(round, most_ - rank()))) ? 0 : idle + 1;
    }
  }

  const Rows& landmarks() const { return landmarks_; }

  // `to_kernel_values` maps a raw point to its values with the landmarks.
  Factor::Pointer factor(const Model& to_kernel_values) {
    Matrix inverse = rows_.topRows(rank())(Eigen::all, landmarks_).transpose();
    inverse.triangularView<Eigen::StrictlyUpper>().setZero();
    invert_lower(inverse);
    return Factor::adopt(std::move(storage_), size_, most_, to_kernel_values.then(std::make_shared<AffineMap>(inverse)),
                         landmarks_);
  }

 private:
  Index rank() const { return static_cast<Index>(landmarks_.size()); }

  // Different rows, each with a chance in proportion to its residual: those whose exponential clocks ring first.
  Rows draw(Index wanted) {
    std::vector<std::pair<double, Index>> earliest;
    for (Index row = 0; row < size_; ++row) {
      const double chance = random_.uniform();
      const bool full = static_cast<Index>(earliest.size()) == wanted;
      if (!(residuals_[row] > 0) || (full && chance >= earliest[0].first * residuals_[row])) continue;
      earliest.emplace_back(-std::log1p(-chance) / residuals_[row], row);
      std::push_heap(earliest.begin(), earliest.end());
      if (!full) continue;
      std::pop_heap(earliest.begin(), earliest.end());
      earliest.pop_back();
    }
    Rows rows;
    for (const auto& [time, row] : earliest) rows.push_back(row);
    return rows;
  }

  // Greedy Cholesky among the candidates, which drops those that the others nearly explain. Returns its factor.
  Matrix keep_independent(Rows& candidates) {
    const Matrix known = rows_.topRows(rank())(Eigen::all, candidates);
    const Matrix given = source_.among(candidates);
    require(
        (given - given.transpose()).lpNorm<Eigen::Infinity>() <= rounding_allowance * given.lpNorm<Eigen::Infinity>(),
        "the kernel's values for (i, j) and (j, i) differ, but it must be symmetric");
    const Matrix unexplained = given - known.transpose() * known;
    Vector left = unexplained.diagonal();
    Matrix lower = Matrix::Zero(left.size(), left.size());
    Rows order;
    for (Index column = 0; column < left.size(); ++column) {
      team_.check_in();
      Index pivot = 0;
      if (!(left.maxCoeff(&pivot) > 1e-4 * residuals_[candidates[pivot]] + 1e-13 * given(pivot, pivot))) break;
      lower.col(column) =
          (unexplained.col(pivot) - lower.leftCols(column) * lower.row(pivot).head(column).transpose()) /
          std::sqrt(left[pivot]);
      left -= lower.col(column).cwiseAbs2();
      left[pivot] = -infinity;
      order.push_back(pivot);
    }
    Matrix kept = lower(order, Eigen::seqN(0, order.size()));
    for (Index& position : order) position = candidates[position];
    candidates = std::move(order);
    return kept;
  }

  bool add_landmarks(Rows fresh) {
    Matrix inverse = keep_independent(fresh);
    if (fresh.empty()) return false;
    invert_lower(inverse);
    const Matrix known = rows_.topRows(rank())(Eigen::all, fresh).transpose();
    const auto values_of = source_.against(fresh);
    const int parts = source_.cost == 0 ? 1 : team_.parts_for(work(size_, inverse.rows(), source_.cost + work(rank())));
    team_.panels(parts, size_, panel_width, [&](int, Index first, Index count) {
      Matrix columns = values_of(first, count);
      columns.noalias() -= known * rows_.block(0, first, rank(), count);
      multiply_by_lower(inverse, columns);
      rows_.block(rank(), first, columns.rows(), count) = columns;
      residuals_.segment(first, count) -= column_dots(columns, columns);
    });
    landmarks_.insert(landmarks_.end(), fresh.begin(), fresh.end());
    Index row = 0;
    const double lowest = residuals_.minCoeff(&row);
    require(source_.cost > 0 || lowest >= -100 * rounding_allowance * source_.diagonal.maxCoeff(),
            "the kernel leaves item ", Position{row}, " a variance of ", lowest,
            ", but it must be positive semidefinite");
    residuals_ = (residuals_.array() > 1e-12 * source_.diagonal.array()).select(residuals_, 0);
    return true;
  }

  const Source& source_;
  Index size_;
  Index most_;
  Buffer<double> storage_;
  Eigen::Map<Matrix> rows_;  // As columns.
  Vector residuals_;
  Rows landmarks_;
  Team team_;
  Random random_;
};

void require_usable_diagonal(const Vector& diagonal) {
  for (Index at = 0; at < diagonal.size(); ++at) {
    require(diagonal[at] >= 0 && diagonal[at] <= square(max_magnitude), "the kernel's value for item ", Position{at},
            " with itself is ", diagonal[at], ", but it must lie between 0 and ", square(max_magnitude));
  }
  require(diagonal.maxCoeff() > 0, "the kernel is 0 for every item with itself, so it has no factor");
}

}  // namespace

Factor::Pointer factor_of_formula(const Factor& points, const KernelFormula& formula, const Truncation& truncation,
                                  const Options& options) {
  const auto columns_of = [&](const Rows& rows) {
    Matrix columns(points.columns(), rows.size());
    points.gather_rows(rows.data(), columns);
    return columns;
  };
  Source source{Vector::Ones(points.rows()), {}, {}, work(points.columns() + 30)};
  Vector point(points.columns());
  for (Index row = 0; formula.degree > 0 && row < points.rows(); ++row) {
    points.copy_rows(row, point);
    source.diagonal[row] = formula.of_itself(point);
  }
  require_usable_diagonal(source.diagonal);
  source.among = [&](const Rows& rows) {
    Matrix values = columns_of(rows);
    KernelMap(formula, values).apply(values);
    return values;
  };
  source.against = [&](const Rows& landmarks) {
    return [&points, map = KernelMap(formula, columns_of(landmarks))](Index first, Index count) {
      Matrix values(points.columns(), count);
      points.copy_rows(first, values);
      map.apply(values);
      return values;
    };
  };
  PivotedCholesky cholesky(source, truncation, options);
  return cholesky.factor(points.model().then(std::make_shared<KernelMap>(formula, columns_of(cholesky.landmarks()))));
}

Factor::Pointer factor_of_function(Index size, const PairFunction& evaluate, const Truncation& truncation,
                                   const Options& options) {
  const auto table = [&](const Rows& down, const Rows& across) {
    std::vector<std::int64_t> i;
    std::vector<std::int64_t> j;
    for (const Index column : across) {
      i.insert(i.end(), down.begin(), down.end());
      j.insert(j.end(), down.size(), column);
    }
    Matrix values = Matrix::Constant(static_cast<Index>(down.size()), static_cast<Index>(across.size()), std::nan(""));
    evaluate(values.size(), i.data(), j.data(), values.data());
    for (Index at = 0; at < values.size(); ++at) {
      require(std::abs(values(at)) <= square(max_magnitude), "the kernel's value for items ", Position{i[at]}, " and ",
              Position{j[at]}, " is ", values(at), ", but it must be finite");
    }
    return values;
  };
  std::vector<std::int64_t> all(size);
  std::iota(all.begin(), all.end(), 0);
  Source source{Vector::Constant(size, std::nan("")), [&](const Rows& rows) { return table(rows, rows); }, {}, 0};
  evaluate(size, all.data(), all.data(), source.diagonal.data());
  require_usable_diagonal(source.diagonal);
  source.against = [&](const Rows& landmarks) {
    return
        [&, landmarks](Index first, Index count) { return table(landmarks, Rows(&all[first], &all[first] + count)); };
  };
  PivotedCholesky cholesky(source, truncation, options);
  return cholesky.factor(Model(static_cast<Index>(cholesky.landmarks().size())));
}

}  // namespace bregkern

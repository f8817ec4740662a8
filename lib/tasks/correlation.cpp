// Checks that a problem's settings go together, takes variances out, picks the method, and measures the change.

#include "tasks/correlation.hpp"

#include <vector>

#include "divergence/evaluation.hpp"
#include "linalg/error.hpp"
#include "tasks/correlation_parts.hpp"

namespace bregkern {
namespace {

void require_compatible(const CorrelationProblem& problem, const Options& options, Index missing) {
  const bool weighted = problem.variable_weights.size() + problem.entry_weights.size() > 0;
  const bool raised_floor = problem.min_eigenvalue > default_min_eigenvalue;
  if (options.divergence != &frobenius()) {
    require(missing == 0, "the matrix has missing entries, which only the frobenius divergence takes");
    require(!weighted && !raised_floor && problem.rank == 0,
            "weights, a floor on the eigenvalues and a limit on the rank go only with the frobenius divergence");
  }
  require(!raised_floor || (problem.rank == 0 && !problem.factor), "min_eigenvalue is ", problem.min_eigenvalue,
          ", but a result of limited rank has eigenvalues of 0");
  require(problem.rank == 0 || !problem.has_bounds(),
          "a limit on the rank does not combine with fixed or bounded entries");
  require(!problem.factor || problem.rank > 0 || !weighted, "weights on a factor need a limit on the rank");
  for (Index at = 0; at < problem.fixed.size(); ++at) {
    const Position row{at % problem.size()};
    const Position column{at / problem.size()};
    require(problem.fixed(at) == 0 || !std::isnan(problem.matrix(at)) || row.index == column.index, "entry [", row,
            ", ", column, "] is fixed, but its value is missing");
  }
}

CorrelationResult solve_correlation(const CorrelationProblem& problem, const Options& options) {
  if (problem.size() == 0) return {{}, nullptr, Status::optimal, 0, 0, {}};
  if (problem.rank > 0) return correlation_of_rank(problem, options);
  if (problem.factor || options.divergence != &frobenius()) return correlation_in_range(problem, options);
  return convex_correlation(problem, options);
}

// Solves for the correlations of the variables that vary. The others keep rows of zeros.
CorrelationResult solve_covariance(const CorrelationProblem& problem, const Options& options, Team& team) {
  const Matrix rows = problem.factor ? problem.factor->matrix() : Matrix();
  const Vector variances = problem.factor ? Vector(rows.rowwise().squaredNorm()) : Vector(problem.matrix.diagonal());
  std::vector<Index> kept;
  for (Index at = 0; at < variances.size(); ++at) {
    require(variances[at] >= 0, "the variance of variable ", Position{at}, " is ", variances[at],
            ", but it must be 0 or more");
    if (variances[at] > 0) kept.push_back(at);
  }
  const Vector deviations = variances(kept).cwiseSqrt();
  const auto select = [&](const Matrix& matrix) { return matrix.size() == 0 ? matrix : Matrix(matrix(kept, kept)); };
  const auto in_units = [&](const Matrix& matrix) {
    return matrix.size() == 0 ? matrix : Matrix(select(matrix).cwiseQuotient(deviations * deviations.transpose()));
  };
  CorrelationProblem inner{in_units(problem.matrix),
                           nullptr,
                           problem.variable_weights,
                           select(problem.entry_weights),
                           select(problem.fixed),
                           in_units(problem.lower),
                           in_units(problem.upper),
                           problem.min_eigenvalue,
                           problem.rank};
  inner.matrix.diagonal().setOnes();
  if (inner.variable_weights.size() > 0) inner.variable_weights = problem.variable_weights(kept);
  if (problem.factor) inner.factor = Factor::of_matrix(rows(kept, Eigen::all).rowwise().normalized(), team);
  team.dismiss();
  CorrelationResult result = solve_correlation(inner, options);

  if (result.factor || problem.factor) {
    Matrix scaled = Matrix::Zero(problem.size(), result.factor ? result.factor->columns() : 1);
    if (result.factor) scaled(kept, Eigen::all) = deviations.asDiagonal() * result.factor->matrix();
    result.factor = Factor::of_matrix(scaled, team);
  }
  if (problem.factor) return result;
  Matrix covariance = Matrix::Zero(problem.size(), problem.size());
  covariance(kept, kept) = result.matrix.cwiseProduct(deviations * deviations.transpose());
  for (Index q = 0; q < deviations.size(); ++q) {  // What was kept as a correlation is kept to the last bit.
    for (Index p = 0; p < deviations.size(); ++p) {
      for (const auto& [scaled, given] : {std::pair(&inner.matrix, &problem.matrix),
                                          {&inner.lower, &problem.lower},
                                          {&inner.upper, &problem.upper}}) {
        if (scaled->size() > 0 && (*scaled)(p, q) == result.matrix(p, q))
          covariance(kept[p], kept[q]) = (*given)(kept[p], kept[q]);
      }
    }
  }
  covariance.diagonal() = variances;
  result.matrix = std::move(covariance);
  return result;
}

auto observed_change(const CorrelationProblem& problem, const CorrelationResult& result) {
  return problem.matrix.array().isNaN().select(0, result.matrix - problem.matrix);
}

}  // namespace

Matrix correlation_from_root(Matrix root, double floor, Team& team) {
  Vector squares = Vector::Zero(root.rows());
  for (const auto& column : root.colwise()) squares += column.cwiseAbs2();
  root = (squares.array() > 0).select(((1 - floor) / squares.array()).sqrt(), 0).matrix().asDiagonal() * root;
  Matrix correlation = outer_product(root, team).cwiseMin(1).cwiseMax(-1);
  correlation.diagonal().setOnes();
  return correlation;
}

bool clears_floor(Matrix matrix, double floor) {
  matrix.diagonal().array() -= floor;
  return cholesky(matrix);
}

CorrelationResult nearest_correlation(const CorrelationProblem& problem, const Options& options) {
  const Index missing =
      (problem.matrix.array().isNaN().count() - problem.matrix.diagonal().array().isNaN().count()) / 2;
  require_compatible(problem, options, missing);
  Team team = options.team();
  CorrelationResult result =
      problem.covariance ? solve_covariance(problem, options, team) : solve_correlation(problem, options);
  result.missing = missing;
  result.distance = problem.factor
                        ? std::sqrt(2 * factor_divergence(Generator::square, *result.factor, *problem.factor, team))
                        : observed_change(problem, result).norm();
  return result;
}

double largest_change(const CorrelationProblem& problem, const CorrelationResult& result, Team& team) {
  if (!problem.factor) return observed_change(problem, result).cwiseAbs().maxCoeff();
  const Matrix before = problem.factor->matrix();
  const Matrix after = result.factor->matrix();
  const Index size = problem.size();
  const int parts = team.parts_for(work(size, size, before.cols() + after.cols()));
  Vector largest = Vector::Zero(parts);
  team.run(parts, [&](int part) {
    for (Index row = part * panel_width; row < size; row += parts * panel_width) {
      for (Index column = 0; column <= row; column += panel_width) {
        const auto band = [&](const Matrix& rows, Index first) {
          return rows.middleRows(first, std::min(panel_width, size - first));
        };
        const Matrix change =
            band(after, row) * band(after, column).transpose() - band(before, row) * band(before, column).transpose();
        largest[part] = std::max(largest[part], change.cwiseAbs().maxCoeff());
      }
    }
  });
  return largest.maxCoeff();
}

}  // namespace bregkern

// A correlation matrix of rank k is F F' for an n x k matrix F with rows of length 1. The search runs over such F,
// from the leading eigenvectors of the nearest matrix of any rank, or of a factor's own kernel.

#include "linalg/random.hpp"
#include "solver/descent.hpp"
#include "tasks/correlation_parts.hpp"

namespace bregkern {
namespace {

// Half the weighted squared distance of F F' from the input, up to a constant, and its gradient by F.
Objective misfit(const CorrelationProblem& problem, Team& team) {
  const Vector weights = relative_weights(problem);
  if (problem.factor) {
    return [weights, given = problem.factor->matrix(), &team](const Matrix& f, Matrix& gradient) {
      const Matrix weighted = weights.asDiagonal() * f;
      const Matrix own = product(f.transpose(), weighted, team);
      const Matrix shared = product(given.transpose(), weighted, team);
      gradient = 2 * weights.asDiagonal() * (product(f, own, team) - product(given, shared, team));
      return own.squaredNorm() / 2 - shared.squaredNorm();
    };
  }
  Matrix given(problem.size(), problem.size());
  Matrix all_weights = weights * weights.transpose();
  for (Index at = 0; at < given.size(); ++at) {
    const EntryRule rule(problem, at % problem.size(), at / problem.size());
    given(at) = rule.given;
    all_weights(at) *= rule.weight;
  }
  if (all_weights.maxCoeff() > 0) all_weights /= all_weights.mean();
  return [given, all_weights, &team](const Matrix& f, Matrix& gradient) {
    Matrix change = outer_product(f, team) - given;
    change.diagonal().setZero();
    const Matrix pull = all_weights.cwiseProduct(change);
    gradient = 2 * product(pull, f, team);
    return pull.cwiseProduct(change).sum() / 2;
  };
}

Matrix leading_root(const CorrelationProblem& problem, const Options& options, Index rank, Team& team) {
  Matrix root = Matrix::Zero(problem.size(), rank);
  if (problem.factor) {
    const Eigensystem& spectrum = problem.factor->spectrum(team);
    const Index count = std::min(rank, spectrum.values.size());
    root.leftCols(count) = problem.factor->matrix() * spectrum.vectors.rightCols(count);
    return root;
  }
  CorrelationProblem any_rank = problem;
  any_rank.min_eigenvalue = 0;
  const Eigensystem nearest = eigensystem(convex_correlation(any_rank, options).matrix);
  return nearest.vectors.rightCols(rank) * nearest.values.tail(rank).cwiseMax(0).cwiseSqrt().asDiagonal();
}

}  // namespace

CorrelationResult correlation_of_rank(const CorrelationProblem& problem, const Options& options) {
  Team team = options.team();
  // A cancellation in the first stage holds for the second.
  bool cancelled = false;
  Options watched = options;
  watched.on_progress = [&](Index iterations, const Progress& progress) {
    return cancelled = cancelled || (options.on_progress && options.on_progress(iterations, progress));
  };
  Monitor monitor(watched);
  Matrix rows = leading_root(problem, watched, std::min(problem.rank, problem.size()), team);

  // A start with symmetries, such as a column of zeros, could be a saddle that the gradient never leaves.
  Random random(options.seed);
  const double miss = (rows.rowwise().squaredNorm().array() - 1).abs().maxCoeff();
  if (miss > 1e-10)
    rows += Matrix::NullaryExpr(rows.rows(), rows.cols(),
                                [&] { return std::min(miss, 1.0) * (random.uniform() - 0.5) / 100; });
  rows.rowwise().normalize();

  const Objective of_unit_rows = misfit(problem, team);
  const Objective of_any_rows = [&](const Matrix& any, Matrix& gradient) {
    const Vector inverse_lengths = any.rowwise().norm().cwiseInverse();
    const Matrix unit = inverse_lengths.asDiagonal() * any;
    const double value = of_unit_rows(unit, gradient);
    const Vector outward = gradient.cwiseProduct(unit).rowwise().sum();
    gradient = inverse_lengths.asDiagonal() * (gradient - outward.asDiagonal() * unit);
    return value;
  };
  // The gradient that a change of 1 in every entry's fit would typically make.
  const double unit = work(problem.size());
  const Descent descent = minimize(of_any_rows, rows, unit, options.tolerance, monitor);

  CorrelationResult result;
  result.status = descent.status;
  result.gap = descent.relative_gradient;
  result.iterations = monitor.iterations();
  rows.rowwise().normalize();
  result.factor = Factor::of_matrix(rows, team);
  if (!problem.factor) result.matrix = correlation_from_root(std::move(rows), 0, team);
  return result;
}

}  // namespace bregkern

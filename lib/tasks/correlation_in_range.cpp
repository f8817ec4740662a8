// A semidefinite input is a K0 like any other, and its unit diagonal is a set of entry constraints.

#include "model/spectrum.hpp"
#include "solver/solver.hpp"
#include "tasks/correlation_parts.hpp"

namespace bregkern {
namespace {

ConstraintSet entry_constraints(const CorrelationProblem& problem) {
  Batch batch;
  const auto add = [&](Index row, Index column, Relation relation, double bound) {
    batch.constraints.push_back({Kind::entry, relation, false, static_cast<std::int32_t>(row),
                                 static_cast<std::int32_t>(column), 0, bound, infinity});
  };
  for (Index column = 0; column < problem.size(); ++column) {
    add(column, column, Relation::equal, 1);
    for (Index row = 0; problem.has_bounds() && row < column; ++row) {
      const EntryRule rule(problem, row, column);
      if (rule.lower == rule.upper) add(row, column, Relation::equal, rule.lower);
      if (rule.lower != rule.upper && rule.lower > -1) add(row, column, Relation::at_least, rule.lower);
      if (rule.lower != rule.upper && rule.upper < 1) add(row, column, Relation::at_most, rule.upper);
    }
  }
  ConstraintSet constraints;
  constraints.append(std::move(batch));
  return constraints;
}

Factor::Pointer factor_of(const Matrix& matrix, Team& team) {
  const Range range = range_of_matrix("the matrix", matrix);
  if (range.values.size() == 0) return Factor::of_matrix(Vector::Zero(matrix.rows()), team);
  return Factor::of_matrix(range.vectors * range.values.cwiseSqrt().asDiagonal(), team);
}

// The solver meets constraints to its tolerance. A definite matrix can usually afford to meet them exactly.
Matrix with_exact_entries(const CorrelationProblem& problem, Matrix matrix) {
  Matrix exact = within_bounds(problem, matrix);
  if (clears_floor(exact, problem.min_eigenvalue)) return exact;
  return matrix;
}

}  // namespace

CorrelationResult correlation_in_range(const CorrelationProblem& problem, const Options& options) {
  CorrelationResult result;
  const Matrix& given = problem.matrix;
  if (!problem.factor && !problem.has_bounds() && (given.diagonal().array() == 1).all() &&
      clears_floor(given, problem.min_eigenvalue)) {
    result.matrix = given;
    result.status = Status::optimal;
    return result;
  }
  Team team = options.team();
  const Factor::Pointer prior = problem.factor ? problem.factor : factor_of(given, team);
  team.dismiss();
  Solver solver(prior, entry_constraints(problem), options);
  result.status = solver.solve();
  result.gap = solver.progress().gap;
  result.iterations = solver.iterations();
  if (result.status == Status::infeasible) {
    result.conflict =
        "no correlation matrix lies in the range of the input; the frobenius divergence can leave it, on a matrix or "
        "with a limit on the rank";
  }
  Matrix root = solver.factor()->mapped(solver.map(), team)->matrix();
  if (problem.factor) {
    for (auto row : root.rowwise())
      row = row.squaredNorm() > 0 ? row.normalized().eval() : Eigen::RowVectorXd::Unit(root.cols(), 0).eval();
    result.factor = Factor::of_matrix(root, team);
    return result;
  }
  const bool definite = root.cols() == root.rows() && problem.min_eigenvalue > 0;
  result.matrix = correlation_from_root(std::move(root),
                                        definite ? problem.min_eigenvalue + 8 * epsilon * work(given.rows()) : 0, team);
  if (problem.has_bounds() && result.status == Status::optimal)
    result.matrix = with_exact_entries(problem, std::move(result.matrix));
  return result;
}

}  // namespace bregkern

#include "support/calls.hpp"

namespace testing {

void ok(bk_error error, Place place) {
  if (error != BK_OK) expect(false, bk_last_error(), place);
}

void refused(bk_error error, const std::string& part, Place place) {
  expect(error == BK_ERROR_INVALID_ARGUMENT || error == BK_ERROR_TOO_LARGE, "the call was not refused", place);
  expect_contains(bk_last_error(), part, place);
}

Factor make_factor(const Matrix& g) {
  Factor factor;
  ok(bk_factor_create(MATRIX(g), factor.out()));
  return factor;
}

bk_error add_rule(bk_constraints* set, const Rule& rule) {
  switch (rule.kind) {
    case Kind::distance:
      return bk_constraints_add_distances(set, 1, &rule.i, &rule.j, &rule.relation, &rule.bound, &rule.weight);
    case Kind::entry:
      return bk_constraints_add_entries(set, 1, &rule.i, &rule.j, &rule.relation, &rule.bound, &rule.weight);
    case Kind::triplet:
      return bk_constraints_add_differences(set, 1, &rule.i, &rule.j, &rule.k, &rule.relation, &rule.bound,
                                            &rule.weight);
    case Kind::trace:
      return bk_constraints_add_trace(set, rule.relation, rule.bound, rule.weight);
    case Kind::vector:
      return bk_constraints_add_vectors(set, MATRIX(rule.a), nullptr, rule.relation, rule.bound, rule.weight);
    default:
      return bk_constraints_add_matrix(set, MATRIX(rule.a), rule.relation, rule.bound, rule.weight);
  }
}

Constraints make_constraints(const std::vector<Rule>& rules) {
  Constraints set;
  ok(bk_constraints_create(set.out()));
  for (const Rule& rule : rules) ok(add_rule(set, rule));
  return set;
}

Options make_options(bk_divergence divergence, const Settings& settings) {
  Options options;
  ok(bk_options_create(options.out()));
  ok(bk_options_set_divergence(options, divergence));
  ok(bk_options_set_method(options, settings.method));
  ok(bk_options_set_tolerance(options, settings.tolerance));
  ok(bk_options_set_threads(options, settings.threads));
  return options;
}

Solver make_solver(const Task& task, const Settings& settings) {
  Solver solver;
  ok(bk_solver_create(make_factor(task.g), make_constraints(task.rules), make_options(task.divergence, settings),
                      solver.out()));
  return solver;
}

Outcome outcome_of(const bk_solver* solver) {
  Factor factor;
  Constraints constraints;
  ok(bk_solver_initial_factor(solver, factor.out()));
  ok(bk_solver_constraints(solver, constraints.out()));
  const Index size = get(bk_factor_columns, factor);
  Outcome outcome{bk_status_name(get(bk_solver_status, solver)), get(bk_solver_objective, solver),
                  get(bk_solver_iterations, solver), Matrix(size, size),
                  Vector(get(bk_constraints_count, constraints))};
  ok(bk_solver_read_b(solver, MATRIX(outcome.b)));
  ok(bk_solver_multipliers(solver, outcome.y.size(), outcome.y.data()));
  return outcome;
}

Outcome solve(bk_solver* solver) {
  ok(bk_solver_solve(solver, nullptr));
  return outcome_of(solver);
}

Outcome solve(const Task& task, const Settings& settings) { return solve(make_solver(task, settings)); }

void expect_optimal(const Task& task, const Outcome& outcome, double tolerance, Place place) {
  expect(outcome.status == "optimal", "the status is " + outcome.status, place);
  const Audit truth = audit(task, outcome.b, outcome.y);
  expect(std::isfinite(truth.objective), "the objective is not finite", place);
  const double unit = std::pow(median_eigenvalue(task.g), task.divergence);
  const double allowed = 1.01 * tolerance * std::max(truth.objective, 0.01 * unit) + 1e-12 * unit + truth.rounding;
  expect_near(outcome.objective, truth.objective, allowed, place);
  expect_near(truth.dual, truth.objective, allowed, place);
  expect_at_most(truth.violation, 1.01 * tolerance, place);
}

void expect_infeasible(const Task& task, const bk_solver* solver, Place place) {
  const std::string status = bk_status_name(get(bk_solver_status, solver));
  expect(status == "infeasible", "the status is " + status, place);
  Vector y(task.rules.size());
  ok(bk_solver_certificate(solver, y.size(), y.data()));
  const Matrix range = range_of(task.g);
  Matrix sum = Matrix::Zero(range.cols(), range.cols());
  double size = 0;
  double bounds = 0;
  double bounds_size = 0;
  for (Index at = 0; at < y.size(); ++at) {
    const Rule& rule = task.rules[at];
    expect(rule.relation * y[at] >= 0 && (rule.weight == hard || y[at] == 0), "a multiplier has the wrong sign", place);
    const Matrix part = y[at] * reduced(rule, range);
    sum += part;
    size += part.norm();
    bounds += y[at] * rule.bound;
    bounds_size += std::abs(y[at] * rule.bound);
  }
  // G' A G is known only to a few hundred roundings of its norm, which on the range are magnified by cond(K0).
  const Vector prior = (range.transpose() * task.g).rowwise().squaredNorm();
  expect_at_most(-eigenvalues(sum)[0], (1e-8 + 1e-13 * prior.maxCoeff() / prior.minCoeff()) * size, place);
  expect(bounds < -1e-10 * bounds_size, "b'y is not negative", place);
  for (const Index blamed : conflicts_of(solver)) expect(y[blamed] != 0, "a conflict has no multiplier", place);
}

bool for_each_divergence(const std::string& name, const std::function<void(bk_divergence)>& body, Place place) {
  add_test(
      name + " (logdet)", [=] { body(BK_LOGDET); }, place);
  add_test(
      name + " (vonneumann)", [=] { body(BK_VON_NEUMANN); }, place);
  return add_test(
      name + " (frobenius)", [=] { body(BK_FROBENIUS); }, place);
}

Matrix kernel_of(const Task& task, const Outcome& outcome) {
  const Matrix learned = task.g * outcome.b;
  return learned * learned.transpose();
}

Matrix rows_of(const bk_factor* factor) {
  Matrix rows(get(bk_factor_rows, factor), get(bk_factor_columns, factor));
  ok(bk_factor_read(factor, MATRIX(rows)));
  return rows;
}

Matrix transform(const bk_model* model, const Matrix& points) {
  Matrix mapped(points.rows(), get(bk_model_output_columns, model));
  ok(bk_model_transform(model, MATRIX(points), nullptr, MATRIX(mapped)));
  return mapped;
}

Index rank_of(const bk_factor* factor) {
  std::int64_t rank = 0;
  ok(bk_factor_rank(factor, nullptr, &rank));
  return rank;
}

Labels conflicts_of(const bk_solver* solver) {
  const Index count = get(bk_solver_conflict_count, solver);
  Labels conflicts(count);
  ok(bk_solver_conflicts(solver, count, conflicts.data()));
  return conflicts;
}

std::vector<Rule> rules_of(const bk_constraints* constraints) {
  const Index count = get(bk_constraints_count, constraints);
  Labels i(count);
  Labels j(count);
  Labels k(count);
  std::vector<bk_kind> kinds(count);
  std::vector<bk_relation> relations(count);
  Vector bounds(count);
  Vector weights(count);
  ok(bk_constraints_read(constraints, count, kinds.data(), i.data(), j.data(), k.data(), relations.data(),
                         bounds.data(), weights.data()));
  std::vector<Rule> rules;
  for (Index at = 0; at < count; ++at) {
    rules.push_back({static_cast<Kind>(kinds[at]), i[at], j[at], relations[at], bounds[at], weights[at], k[at]});
  }
  return rules;
}

Labels cluster(const bk_factor* factor, Index clusters) {
  Clustering clustering;
  ok(bk_kmeans(factor, clusters, 10, nullptr, clustering.out()));
  Labels labels(get(bk_factor_rows, factor));
  ok(bk_clustering_labels(clustering, static_cast<Index>(labels.size()), labels.data()));
  return labels;
}

double nmi(const Labels& first, const Labels& second) {
  double score = 0;
  ok(bk_nmi(static_cast<Index>(first.size()), first.data(), second.data(), &score));
  return score;
}

}  // namespace testing

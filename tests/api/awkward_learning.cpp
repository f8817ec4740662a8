// Data as it really comes: repeated rows, dependent columns, odd units.

#include "support/calls.hpp"

using namespace testing;

namespace {

Task small_soft_task(bk_divergence divergence) {
  Task task = Generator(11).pair_task(30, 5, 60, 1);
  task.divergence = divergence;
  for (Rule& rule : task.rules) rule.weight = comparable_weight(task, rule, 1);
  return task;
}

}  // namespace

// The body gets a small soft problem to spoil.
#define AWKWARD(name)                                   \
  static void name##_on(Task&& task);                   \
  LAW(name) { name##_on(small_soft_task(divergence)); } \
  static void name##_on(Task&& task)

AWKWARD(equal_rows_are_already_similar) {
  task.g.row(1) = task.g.row(0);
  task.rules = {distance(0, 1, BK_AT_MOST, 1), distance(2, 2, BK_EQUAL, 0), distance(2, 3, BK_AT_MOST, 0.1)};
  const Solver solver = make_solver(task);
  expect_optimal(task, solve(solver));
  assert_int_equal(get(bk_solver_set_aside_count, solver), 0);
}

AWKWARD(equal_rows_softly_called_dissimilar_are_set_aside) {
  task.g.conservativeResize(31, 5);
  task.g.row(30) = task.g.row(4);
  Task spoiled = task;
  spoiled.rules.push_back(distance(4, 30, BK_AT_LEAST, 9, 1));
  const Solver solver = make_solver(spoiled);
  const Outcome outcome = solve(solver);
  assert_int_equal(get(bk_solver_set_aside_count, solver), 1);
  assert_true(outcome.y[60] == 0);
  expect_optimal(task, outcome);
}

AWKWARD(most_constraints_may_be_on_equal_rows) {
  Task padded = task;
  padded.rules.resize(1000, distance(3, 3, BK_AT_MOST, 1, 1));
  for (const bk_method method : {BK_METHOD_AUTO, BK_METHOD_SHUFFLED, BK_METHOD_NEWTON})
    expect_optimal(task, solve(padded, {method}));
}

AWKWARD(equal_rows_strictly_called_dissimilar_are_infeasible_by_name) {
  task.g.row(17) = task.g.row(4);
  task.rules.push_back(distance(4, 17, BK_AT_LEAST, 9));
  const Solver solver = make_solver(task);
  assert_string_equal(solve(solver).status.c_str(), "infeasible");
  assert_true(conflicts_of(solver) == Labels{60});
  expect_contains(get(bk_solver_summary, solver), "rows 4 and 17");
  Vector proof(61);
  ok(bk_solver_certificate(solver, 61, proof.data()));
  assert_true(proof[60] < 0 && largest(proof.head(60)) == 0);
}

AWKWARD(rows_that_differ_only_by_rounding_do_no_harm) {
  task.g.row(1) = task.g.row(0);
  task.g(1, 2) *= 1 + 1e-15;
  task.rules.push_back(distance(0, 1, BK_AT_LEAST, 9, 1));
  task.rules.push_back(distance(0, 1, BK_AT_MOST, 1, 1));
  expect_optimal(task, solve(task));
}

AWKWARD(constant_zero_and_dependent_columns_are_solved_on_the_range) {
  Matrix wider(30, 8);
  wider << task.g, Vector::Constant(30, 3), Vector::Zero(30), task.g.col(0) - 2 * task.g.col(1);
  task.g = wider;
  assert_int_equal(rank_of(make_factor(task.g)), 6);
  expect_optimal(task, solve(task));
}

AWKWARD(more_columns_than_rows_are_solved_on_the_range) {
  task.g = Generator(1).normal(30, 45) / 3;
  assert_int_equal(rank_of(make_factor(task.g)), 30);
  expect_optimal(task, solve(task));
}

AWKWARD(a_change_of_units_changes_nothing) {
  task.rules[0].weight = hard;
  const Outcome plain = solve(task);
  for (const double scale : {1e-9, 1e9}) {
    Task scaled = task;
    scaled.g *= scale;
    for (Rule& rule : scaled.rules) rule.bound *= scale * scale;
    const Outcome outcome = solve(scaled);
    expect_optimal(scaled, outcome);
    expect_at_most(largest(outcome.b - plain.b), 1e-6);
  }
}

AWKWARD(a_column_in_huge_units_does_not_hide_the_others) {
  for (const Index count : {4, 60}) {
    Task uneven = task;
    uneven.rules.resize(count);
    uneven.g.col(2) *= 1e8;
    assert_int_equal(rank_of(make_factor(uneven.g)), 5);
    for (Rule& rule : uneven.rules) {  // The big column is blind to these pairs, so that only the small ones count.
      rule.i = rule.i % 15;
      rule.j = (rule.i + 1 + rule.j % 14) % 15;
    }
    uneven.g.col(2).head(15).setZero();
    const Outcome outcome = solve(uneven, {BK_METHOD_AUTO, 1e-9});
    assert_string_equal(outcome.status.c_str(), "optimal");
    uneven.g.col(2) /= 1e4;  // Still so large that nothing changes, but within reach of the dense formulas.
    const Outcome milder = solve(uneven, {BK_METHOD_AUTO, 1e-9});
    expect_optimal(uneven, milder);
    expect_near(outcome.objective, milder.objective, 1e-4 * milder.objective);
  }
}

LAW(a_column_in_huge_units_can_be_learned_from_with_the_default_bounds) {
  Matrix g = Generator(14).normal(100, 5);
  g.col(3) *= 1e8;
  Labels labels(100);
  for (Index row = 0; row < 100; ++row) labels[row] = row % 3;
  const Factor factor = make_factor(g);
  const Constraints set = make_constraints({});
  ok(bk_constraints_add_labels(set, factor, 100, labels.data(), 200, 1, nullptr));
  Solver solver;
  ok(bk_solver_create(factor, set, make_options(divergence), solver.out()));
  assert_string_equal(solve(solver).status.c_str(), "optimal");
}

TEST(rows_far_from_the_origin_keep_their_distances) {
  Task near = Generator(12).pair_task(30, 5, 60, 1);
  Task far = near;
  far.g.array() += 1e8;
  near.g = far.g.array() - 1e8;
  const Solver solver = make_solver(far);
  const Outcome outcome = solve(solver);
  expect_optimal(near, outcome);
  double found = 0;
  ok(bk_solver_distances(solver, 1, &near.rules[0].i, &near.rules[0].j, &found));
  expect_near(found, attained(near.rules[0], near.g, outcome.b), 1e-13);
}

AWKWARD(the_smallest_problems_are_solved) {
  task.rules.clear();
  const Outcome untouched = solve(task);
  expect_optimal(task, untouched);
  expect_at_most(largest(untouched.b - Matrix::Identity(5, 5)), 1e-13);

  task.g = Eigen::Vector2d(1, 3);
  task.rules = {distance(0, 1, BK_AT_LEAST, 16)};
  expect_near(std::abs(solve(task).b(0, 0)), 2, 1e-6);
}

AWKWARD(repeats_add_their_weights_or_change_nothing) {
  task.rules[0].weight = hard;
  Task repeated = task;
  repeated.rules.insert(repeated.rules.end(), task.rules.begin(), task.rules.end());
  for (Rule& rule : task.rules) rule.weight *= 2;
  const Settings tight{BK_METHOD_AUTO, 1e-11};
  expect_at_most(largest(kernel_of(task, solve(task, tight)) - kernel_of(repeated, solve(repeated, tight))), 1e-3);
}

TEST(logdet_cannot_give_up_a_rank) {
  Task task = Generator(13).pair_task(10, 3, 4, 1);
  task.rules.push_back(distance(2, 5, BK_EQUAL, 0));
  const Solver solver = make_solver(task);
  assert_string_equal(solve(solver).status.c_str(), "needs_lower_rank");
  assert_true(conflicts_of(solver) == Labels{4});
}

TEST(the_other_divergences_give_up_a_rank_for_a_bound_of_zero) {
  for (const bk_divergence divergence : {BK_VON_NEUMANN, BK_FROBENIUS}) {
    Task task = small_soft_task(divergence);
    task.rules.push_back(distance(2, 5, BK_AT_LEAST, 3, 1));
    task.rules.push_back(distance(2, 5, BK_EQUAL, 0));
    task.rules.push_back(distance(5, 9, BK_AT_MOST, 0));
    task.rules.push_back(distance(2, 9, BK_AT_MOST, 1));
    const Solver solver = make_solver(task, {BK_METHOD_AUTO, 1e-10});
    const Outcome outcome = solve(solver);
    Factor learned;
    ok(bk_solver_factor(solver, learned.out()));
    assert_true(outcome.status == "optimal" && rank_of(learned) == 3 && outcome.y[61] == hard);
    expect_at_most(attained(task.rules.back(), task.g, outcome.b), 1e-25);

    // Large finite multipliers on the two bounds prove the same objective.
    Vector y = outcome.y;
    y[61] = y[62] = 1e9;
    y[60] = divergence == BK_FROBENIUS ? -3 : -50;
    const Audit truth = audit(task, outcome.b, y);
    expect_near(outcome.objective, truth.objective, 1e-9 * truth.objective);
    expect_near(truth.dual, truth.objective, 1e-5 * truth.objective);

    ok(bk_solver_add_constraints(solver, make_constraints({distance(2, 9, BK_AT_LEAST, 0.5)})));
    assert_string_equal(solve(solver).status.c_str(), "infeasible");
  }
}

LAW(a_constraint_that_the_factor_meets_by_cancellation_costs_no_rank) {
  Task task = small_soft_task(divergence);
  task.g.rowwise() -= task.g.colwise().mean().eval();
  const double objective = solve(task).objective;
  task.rules.push_back({Kind::vector, 0, 0, BK_EQUAL, 0, hard, 0, Vector::Ones(30)});
  task.rules.push_back({Kind::matrix, 0, 0, BK_EQUAL, 0, hard, 0, Matrix::Ones(30, 30)});
  const Outcome outcome = solve(task);
  assert_string_equal(outcome.status.c_str(), "optimal");
  expect_near(outcome.objective, objective, 2e-6 * objective);
}

LAW(a_factor_of_zeros_stays_zero) {
  const Outcome outcome = solve({Matrix::Zero(4, 2), {distance(0, 1, BK_AT_LEAST, 1, 1)}, divergence});
  assert_true(outcome.status == "optimal" && outcome.objective == 0 && outcome.b.allFinite());
}

TEST(a_few_constraints_on_a_huge_identity_need_no_square_array) {
  Factor identity;
  ok(bk_factor_identity(20'000, identity.out()));
  const Rule rule = distance(3, 19'999, BK_AT_MOST, 0.5);
  Solver solver;
  ok(bk_solver_create(identity, make_constraints({rule}), nullptr, solver.out()));
  ok(bk_solver_solve(solver, nullptr));
  double found = 0;
  ok(bk_solver_distances(solver, 1, &rule.i, &rule.j, &found));
  expect_near(found, 0.5, 1e-6);
  expect_near(get(bk_solver_objective, solver), 0.25 - std::log(0.25) - 1, 1e-6);
}

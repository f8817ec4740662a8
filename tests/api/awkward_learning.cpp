// Data as it really comes: repeated rows, dependent columns, odd units.

#include "support/calls.hpp"

using namespace testing;

namespace {

bool for_each_divergence(const std::string& name, void (*body)(Task)) {
  Task task = Generator(11).pair_task(30, 5, 60, 1);
  return add_test(name, [=] { body(task); });
}

}  // namespace

// The body gets a small soft problem to spoil.
#define AWKWARD(name)                                                \
  static void name(Task task);                                       \
  static const bool name##_added = for_each_divergence(#name, name); \
  static void name(Task task)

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
    const Outcome outcome = solve(uneven, {BK_METHOD_SHUFFLED});
    assert_string_equal(outcome.status.c_str(), "optimal");
    expect_near(outcome.objective, audit(uneven, outcome.b, outcome.y).objective, 1e-6 * outcome.objective);
  }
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

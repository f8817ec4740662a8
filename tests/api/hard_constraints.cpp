// Newton's method on each of its linear solvers, proofs of infeasibility, and the choice of method.

#include "support/calls.hpp"

using namespace testing;

namespace {

Task stiff_task(bk_divergence divergence, Index columns, Index count, double weight) {
  Task task = Generator(1).pair_task(200, columns, count, weight);
  task.divergence = divergence;
  const double unit = median_eigenvalue(task.g);
  for (Rule& rule : task.rules) rule.weight *= std::pow(unit / rule.bound, divergence);
  return task;
}

}  // namespace

LAW(at_scale_newton_solves_in_either_space_and_without_a_factorisation) {
  for (const auto& [columns, count] : {std::pair(30, 60), {6, 900}, {44, 1500}}) {
    describe_case("r = " + std::to_string(columns));
    const Task task = stiff_task(divergence, columns, count, 1e4);
    const Outcome outcome = solve(task, {BK_METHOD_NEWTON, 1e-6, 2});
    expect_optimal(task, outcome);
    expect_at_most(static_cast<double>(outcome.iterations), 30);
  }
}

TEST(at_scale_newton_solves_many_hard_constraints_without_factorising_them_all) {
  for (const auto& [columns, count] : {std::pair(40, 3200), {90, 1300}}) {
    Generator random(2);
    const Task task = random.planted_task(BK_LOGDET, random.normal(200, columns), count, 0.01, true);
    expect_optimal(task, solve(task, {BK_METHOD_NEWTON}));
  }
}

LAW(a_broken_triangle_is_proved_infeasible_promptly_and_by_name) {
  Task task = stiff_task(divergence, 5, 40, 1);
  task.rules.push_back(distance(7, 9, BK_AT_LEAST, 1));
  task.rules.push_back(distance(0, 1, BK_AT_MOST, 1));
  task.rules.push_back(distance(1, 2, BK_AT_MOST, 1));
  task.rules.push_back(distance(0, 2, BK_AT_LEAST, 9));
  for (const bk_method method : {BK_METHOD_AUTO, BK_METHOD_NEWTON, BK_METHOD_SHUFFLED}) {
    const Solver solver = make_solver(task, {method});
    expect_at_most(static_cast<double>(solve(solver).iterations), method == BK_METHOD_SHUFFLED ? 5000 : 40);
    expect_infeasible(task, solver);
    Labels conflicts = conflicts_of(solver);
    assert_int_equal(conflicts[0], 43);
    std::sort(conflicts.begin(), conflicts.end());
    assert_true(conflicts == (Labels{41, 42, 43}));
    expect_contains(get(bk_solver_summary, solver), "distance between rows 0 and 2 >= 9");
  }
  task.rules.back().bound = 3.999;  // The triangle inequality allows 4.
  expect_optimal(task, solve(task));
}

TEST(a_proof_holds_across_a_lost_rank) {
  for (const bk_divergence divergence : {BK_VON_NEUMANN, BK_FROBENIUS}) {
    Task task = stiff_task(divergence, 5, 10, 1);
    task.rules.push_back(distance(0, 1, BK_EQUAL, 0));
    task.rules.push_back(distance(1, 2, BK_AT_MOST, 1));
    task.rules.push_back(distance(0, 2, BK_AT_LEAST, 2));
    const Solver solver = make_solver(task);
    solve(solver);
    expect_infeasible(task, solver);
    assert_int_equal(conflicts_of(solver).size(), 3);
  }
}

LAW(a_bound_far_beyond_the_prior_is_not_mistaken_for_infeasible) {
  Task task = stiff_task(divergence, 4, 0, 1);
  task.g.col(0) *= 1e3;
  task.rules = {distance(0, 1, BK_AT_LEAST, 1e11), distance(0, 1, BK_AT_LEAST, 1e-3), distance(2, 3, BK_AT_MOST, 1)};
  assert_string_equal(solve(task).status.c_str(), "optimal");
}

LAW(repeated_and_dependent_equalities_change_nothing) {
  Task task = stiff_task(divergence, 4, 0, 1);
  const Matrix b = Matrix::Identity(4, 4) + 0.2 * Generator(3).normal(4, 4);
  for (Index row = 0; row < 60; ++row) {  // Ten of them fix the kernel.
    Rule& rule = task.rules.emplace_back(distance(row % 30, 100 + row % 30, BK_EQUAL, 0));
    rule.bound = attained(rule, task.g, b);
  }
  const Outcome outcome = solve(task, {BK_METHOD_NEWTON, 1e-9});
  expect_optimal(task, outcome, 1e-9);
  expect_at_most(largest(outcome.b * outcome.b.transpose() - b * b.transpose()), 1e-7);
}

LAW(newton_can_be_stopped_and_resumed_without_losing_its_place) {
  const Task task = stiff_task(divergence, 6, 100, 1e3);
  const Outcome whole = solve(task, {BK_METHOD_NEWTON});
  const Solver solver = make_solver(task, {BK_METHOD_NEWTON});
  const Options options = make_options(divergence, {BK_METHOD_NEWTON});
  ok(bk_options_set_max_iterations(options, 3));
  ok(bk_solver_set_options(solver, options));
  Outcome outcome = solve(solver);
  assert_string_equal(outcome.status.c_str(), "iteration_limit");
  const Audit truth = audit(task, outcome.b, outcome.y);
  expect_near(get(bk_solver_gap, solver), 1 - truth.dual / truth.objective, 1e-7);
  while (outcome.status == "iteration_limit") outcome = solve(solver);
  expect_optimal(task, outcome);
  expect_at_most(static_cast<double>(outcome.iterations), static_cast<double>(whole.iterations));
}

TEST(auto_leaves_projections_when_they_crawl_and_keeps_them_when_they_fly) {
  const Task easy = stiff_task(BK_LOGDET, 30, 400, 1);
  assert_true(solve(easy).b == solve(easy, {BK_METHOD_SHUFFLED}).b);
  const Task stiff = stiff_task(BK_LOGDET, 30, 400, 1e4);
  const Outcome outcome = solve(stiff);
  expect_optimal(stiff, outcome);
  assert_true(solve(stiff, {BK_METHOD_SHUFFLED}).iterations > 5 * outcome.iterations);
}

TEST(hard_bounds_a_quarter_off_on_real_digits_are_proved_infeasible) {
  const Matrix table = read_csv(data_file("digits317.csv"));
  for (const bk_divergence divergence : {BK_LOGDET, BK_VON_NEUMANN, BK_FROBENIUS}) {
    Task task{table.leftCols(16), {}, divergence};
    for (Generator random(4); task.rules.size() < 420;) {
      const Index i = random.below(317);
      const Index j = (i + 1 + random.below(316)) % 317;
      const bk_relation relation = table(i, 16) == table(j, 16) ? BK_AT_MOST : BK_AT_LEAST;
      task.rules.push_back(
          distance(i, j, relation, (1 - 0.25 * relation) * (task.g.row(i) - task.g.row(j)).squaredNorm()));
    }
    const Solver solver = make_solver(task);
    expect_at_most(static_cast<double>(solve(solver).iterations), 150);
    expect_infeasible(task, solver);
  }
}

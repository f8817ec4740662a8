// What `auto` does besides choosing between projections and Newton's method: dual ascent, and a working set.

#include "support/calls.hpp"

using namespace testing;

namespace {

Task many_hard(bk_divergence divergence) {
  Generator random(5);
  return random.planted_task(divergence, random.normal(300, 5), 3000, 0.01, true);
}

// One bound in 40 is broken at the start, and the rest have a little room that the answer uses up.
Task mostly_met(bk_divergence divergence) {
  Task task = Generator(6).pair_task(300, 8, 3000, 1);
  task.divergence = divergence;
  const double unit = median_eigenvalue(task.g);
  for (std::size_t at = 0; at < task.rules.size(); ++at) {
    Rule& rule = task.rules[at];
    rule.bound =
        (task.g.row(rule.i) - task.g.row(rule.j)).squaredNorm() * std::pow(at % 40 == 0 ? 0.3 : 1.05, rule.relation);
    rule.weight = 10 * std::pow(unit / rule.bound, divergence);
  }
  return task;
}

Index zeros(const Outcome& outcome) { return (outcome.y.array() == 0).count(); }

}  // namespace

// An interior point has no multiplier of 0, and a projection that searches is counted.
LAW(a_moderate_number_of_hard_constraints_needs_neither_projections_nor_newton) {
  Generator random(7);
  const Task task = random.planted_task(divergence, random.normal(200, 24), 150, 0.01, true);
  const Solver solver = make_solver(task);
  const Outcome outcome = solve(solver);
  expect_optimal(task, outcome);
  assert_true(zeros(outcome) > 0 && get(bk_solver_mean_evaluations, solver) == 0);
  assert_true(outcome.b != solve(task, {BK_METHOD_SHUFFLED}).b);
}

LAW(hard_constraints_far_beyond_the_unknowns_are_mostly_left_out) {
  const Task task = many_hard(divergence);
  const Outcome outcome = solve(task);
  expect_optimal(task, outcome);
  assert_true(zeros(outcome) > 2800);
}

LAW(constraints_that_were_met_at_first_come_in_when_the_answer_breaks_them) {
  const Task task = mostly_met(divergence);
  const Outcome outcome = solve(task);
  expect_optimal(task, outcome);
  assert_true(outcome.y.size() - zeros(outcome) > 2 * 3000 / 40);
}

LAW(a_conflict_among_many_constraints_is_named_by_their_own_numbers) {
  Task task = mostly_met(divergence);
  task.rules[1000] = distance(0, 1, BK_AT_MOST, 1);
  task.rules[2000] = distance(1, 2, BK_AT_MOST, 1);
  task.rules[2999] = distance(0, 2, BK_AT_LEAST, 9);
  const Solver solver = make_solver(task);
  solve(solver);
  expect_infeasible(task, solver);
  Labels conflicts = conflicts_of(solver);
  std::sort(conflicts.begin(), conflicts.end());
  assert_true(conflicts == (Labels{1000, 2000, 2999}));
}

LAW(a_stop_between_rounds_reports_on_all_the_constraints_and_can_be_resumed) {
  const Task task = many_hard(divergence);
  const Solver solver = make_solver(task);
  const Options options = make_options(divergence);
  ok(bk_options_set_max_iterations(options, 9));
  ok(bk_solver_set_options(solver, options));
  Outcome outcome = solve(solver);
  assert_string_equal(outcome.status.c_str(), "iteration_limit");
  expect_near(get(bk_solver_violation, solver), audit(task, outcome.b, outcome.y).violation, 1e-9);
  while (outcome.status == "iteration_limit") outcome = solve(solver);
  expect_optimal(task, outcome);
}

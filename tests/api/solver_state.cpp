// Limits, cancelling, stepping, warm starts and results.

#include <thread>

#include "support/calls.hpp"

using namespace testing;

namespace {

Task soft_task() { return Generator(7).pair_task(40, 6, 120, 3); }

void expect_honest(const Task& task, const bk_solver* solver, const std::string& status) {
  const Outcome outcome = outcome_of(solver);
  assert_string_equal(outcome.status.c_str(), status.c_str());
  const Audit truth = audit(task, outcome.b, outcome.y);
  expect_near(outcome.objective, truth.objective, 1e-9 * truth.objective);
  expect_near(get(bk_solver_gap, solver), 1 - truth.dual / truth.objective, 1e-9);
}

}  // namespace

TEST(an_iteration_limit_is_not_success_and_solving_again_goes_on) {
  const Task task = soft_task();
  const Solver solver = make_solver(task);
  const Options options = make_options();
  ok(bk_options_set_max_iterations(options, 2));
  ok(bk_solver_set_options(solver, options));
  assert_int_equal(solve(solver).iterations, 2);
  expect_honest(task, solver, "iteration_limit");
  assert_int_equal(solve(solver).iterations, 4);
  ok(bk_solver_set_options(solver, nullptr));
  expect_optimal(task, solve(solver));
}

TEST(a_time_limit_leaves_a_usable_kernel) {
  const Solver solver = make_solver(soft_task());
  const Options options = make_options();
  ok(bk_options_set_time_limit(options, 0));
  ok(bk_solver_set_options(solver, options));
  solve(solver);
  expect_honest(soft_task(), solver, "time_limit");
}

TEST(the_callback_runs_on_the_callers_thread_and_can_cancel_but_not_meddle) {
  struct Seen {
    bk_solver* solver;
    std::thread::id thread{};
    bk_error meddling = BK_OK;
    double gap = 0;
  };
  const Solver solver = make_solver(soft_task());
  Seen seen{solver};
  const bk_progress_callback callback = [](void* context, int64_t iterations, double, double gap, double) -> int32_t {
    Seen& record = *static_cast<Seen*>(context);
    record = {record.solver, std::this_thread::get_id(), bk_solver_solve(record.solver, nullptr), gap};
    return iterations == 3 ? 1 : 0;
  };
  const Options options = make_options();
  ok(bk_options_set_progress(options, callback, &seen));
  ok(bk_solver_set_options(solver, options));
  assert_int_equal(solve(solver).iterations, 3);
  expect_honest(soft_task(), solver, "cancelled");
  assert_true(seen.thread == std::this_thread::get_id() && seen.gap > 0);
  assert_int_equal(seen.meddling, BK_ERROR_INVALID_ARGUMENT);
  expect_optimal(soft_task(), solve(solver));
}

TEST(a_cancellation_stops_one_solve) {
  const Solver solver = make_solver(soft_task());
  std::thread([&] { bk_solver_cancel(solver); }).join();
  solve(solver);
  expect_honest(soft_task(), solver, "cancelled");
  expect_optimal(soft_task(), solve(solver));
}

TEST(stepping_reaches_the_same_optimum) {
  const Solver solver = make_solver(soft_task());
  bk_status status = BK_STATUS_UNSOLVED;
  for (int steps = 0; status == BK_STATUS_UNSOLVED; ++steps) {
    expect_honest(soft_task(), solver, "unsolved");
    assert_int_equal(get(bk_solver_iterations, solver), steps);
    ok(bk_solver_step(solver, &status));
  }
  expect_optimal(soft_task(), outcome_of(solver));
}

TEST(added_constraints_start_warm) {
  const Task all = soft_task();
  Task most = all;
  most.rules.resize(all.rules.size() - 2);
  const Solver solver = make_solver(most);
  const Outcome first = solve(solver);
  ok(bk_solver_add_constraints(solver, make_constraints({all.rules.end() - 2, all.rules.end()})));
  expect_honest(all, solver, "unsolved");
  expect_at_most(largest(outcome_of(solver).b - first.b), 1e-9);
  expect_optimal(all, solve(solver));
}

TEST(given_multipliers_start_warm_and_wild_ones_do_no_harm) {
  const Task task = soft_task();
  const Vector y = solve(task).y;
  const Solver solver = make_solver(task);
  ok(bk_solver_set_multipliers(solver, y.size(), y.data()));
  assert_int_equal(solve(solver).iterations, 0);
  expect_optimal(task, outcome_of(solver));

  const Vector wild = 1e6 * y;
  ok(bk_solver_set_multipliers(solver, y.size(), wild.data()));
  expect_optimal(task, solve(solver));
  const Vector wrong_signs = -y;
  refused(bk_solver_set_multipliers(solver, y.size(), wrong_signs.data()), "multipliers[");
}

TEST(a_tighter_tolerance_reopens_a_finished_solve) {
  const Solver solver = make_solver(soft_task(), {BK_METHOD_AUTO, 1e-2});
  solve(solver);
  assert_true(get(bk_solver_gap, solver) > 1e-6);
  ok(bk_solver_set_options(solver, make_options(BK_LOGDET, {BK_METHOD_AUTO, 1e-11})));
  expect_optimal(soft_task(), solve(solver), 1e-11);
}

TEST(a_tolerance_below_rounding_ends_without_a_false_claim) {
  const Task task = Generator(5).pair_task(30, 8, 12, hard);
  assert_string_equal(solve(task, {BK_METHOD_SHUFFLED, 1e-20}).status.c_str(), "stalled");
}

TEST(the_seed_changes_the_path) {
  const Solver solver = make_solver(soft_task());
  const Options options = make_options();
  ok(bk_options_set_seed(options, 5));
  ok(bk_solver_set_options(solver, options));
  assert_true(solve(solver).y != solve(soft_task()).y);
}

TEST(every_form_of_the_result_describes_one_kernel) {
  for (const Index count : {3, 12, 100}) {  // A narrow span, a wide one, and the whole space.
    const Task task = Generator(9).pair_task(300, 20, count, 1);
    Solver solver = make_solver(task);
    const Outcome outcome = solve(solver);
    expect_optimal(task, outcome);
    const Matrix k = kernel_of(task, outcome);
    const Labels i{0, 5, 299};
    const Labels j{7, 5, 1};
    Matrix found(3, 4);
    Factor learned;
    Model model;
    ok(bk_solver_factor(solver, learned.out()));
    ok(bk_solver_model(solver, model.out()));
    ok(bk_solver_entries(solver, 3, i.data(), j.data(), found.col(0).data()));
    ok(bk_solver_distances(solver, 3, i.data(), j.data(), found.col(1).data()));
    solver = Solver();  // The results outlive it.
    ok(bk_factor_entries(learned, 3, i.data(), j.data(), nullptr, found.col(2).data()));
    ok(bk_factor_distances(learned, 3, i.data(), j.data(), nullptr, found.col(3).data()));
    for (int at = 0; at < 3; ++at) {
      const double entry = k(i[at], j[at]);
      const double apart = k(i[at], i[at]) + k(j[at], j[at]) - 2 * entry;
      expect_at_most(largest(found.row(at) - Eigen::RowVector4d(entry, apart, entry, apart)), 1e-11);
    }
    expect_at_most(largest(rows_of(learned) - task.g * outcome.b), 1e-12);
    const Matrix fresh = Generator(1).normal(5, 20);
    expect_at_most(largest(transform(model, fresh) - fresh * outcome.b), 1e-12);
  }
}

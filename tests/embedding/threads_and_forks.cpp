// Run under ThreadSanitizer too.

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "support/calls.hpp"

using namespace testing;

namespace {

template <class Job>
void on_threads(int count, const Job& job) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int number = 0; number < count; ++number) threads.emplace_back(job, number);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace

TEST(threads_solve_at_once_from_one_factor_and_one_set) {
  Task task = Generator(1).pair_task(300, 120, 280, 1);
  const Factor factor = make_factor(task.g);
  const Constraints set = make_constraints(task.rules);
  std::array<Options, 4> options{
      make_options(BK_LOGDET, {BK_METHOD_SHUFFLED, 1e-6, 2}), make_options(BK_LOGDET, {BK_METHOD_NEWTON, 1e-6, 2}),
      make_options(BK_FROBENIUS, {BK_METHOD_AUTO, 1e-6, 2}), make_options(BK_FROBENIUS, {BK_METHOD_SHUFFLED, 1e-6, 3})};
  std::array<Solver, 4> solvers;
  on_threads(4, [&](int number) {
    bk_solver_create(factor, set, options[number], solvers[number].out());
    bk_solver_solve(solvers[number], nullptr);
  });
  for (const Solver& solver : solvers) {
    task.divergence = get(bk_solver_divergence, solver);
    expect_optimal(task, outcome_of(solver));
  }
}

TEST(threads_share_a_finished_solver_and_its_model) {
  const Task task = Generator(2).pair_task(600, 90, 200, 1);
  const Solver solver = make_solver(task);
  ok(bk_solver_solve(solver, nullptr));
  std::array<Model, 4> models;
  on_threads(4, [&](int number) { bk_solver_model(solver, models[number].out()); });
  std::vector<Matrix> mapped(4, Matrix::Zero(600, 90));
  on_threads(4, [&](int number) { bk_model_transform(models[0], MATRIX(task.g), nullptr, MATRIX(mapped[number])); });
  for (const Matrix& rows : mapped) expect_at_most(largest(rows - task.g * outcome_of(solver).b), 1e-12);
}

TEST(another_thread_can_cancel_a_running_solve) {
  const Solver solver = make_solver(Generator(3).pair_task(50, 6, 400, 1e6), {BK_METHOD_CYCLIC});
  on_threads(2, [&](int number) { number == 0 ? bk_solver_solve(solver, nullptr) : bk_solver_cancel(solver); });
  assert_int_equal(get(bk_solver_status, solver), BK_STATUS_CANCELLED);
}

TEST(a_child_process_solves_with_threads_after_its_parent_has) {
  const Task task = Generator(4).pair_task(300, 120, 400, 1);
  const Settings settings{BK_METHOD_SHUFFLED, 1e-6, 2};
  const Outcome in_parent = solve(task, settings);
  const pid_t child = fork();
  if (child == 0) _exit(solve(task, settings).b == in_parent.b ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  assert_int_equal(status, 0);
}

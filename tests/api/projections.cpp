// The tuned projection paths, against the plain loop and against the duality gap by dense formulas.

#include <thread>

#include "support/calls.hpp"

using namespace testing;

namespace {

// The paper's algorithm, one projection at a time.
Matrix plain_logdet_sweep(const Task& task) {
  Matrix metric = Matrix::Identity(task.g.cols(), task.g.cols());
  for (const Rule& rule : task.rules) {
    const Vector v = task.g.row(rule.i) - task.g.row(rule.j);
    const Vector image = metric * v;
    const double value = v.dot(image);
    const double step = (1 / rule.bound - 1 / value) / (1 + 1 / rule.weight);
    if (rule.relation * step >= 0) metric -= step / (1 + step * value) * image * image.transpose();
  }
  return metric;
}

}  // namespace

TEST(a_cyclic_sweep_is_the_plain_loop_at_every_size_and_precision) {
  for (const Index columns : {1, 2, 3, 7, 16, 17, 31, 33, 48, 49, 65, 113, 130, 200}) {
    for (const double tolerance : {1e-6, 1e-12}) {
      describe_case("r = " + std::to_string(columns));
      const Task task = Generator(columns).pair_task(60, columns, 301, 2);
      const Solver solver = make_solver(task, {BK_METHOD_CYCLIC, tolerance, 3});
      ok(bk_solver_step(solver, nullptr));
      const Matrix b = outcome_of(solver).b;
      expect_at_most(largest(b * b.transpose() - plain_logdet_sweep(task)), tolerance == 1e-6 ? 1e-4 : 1e-11);
    }
  }
}

TEST(random_problems_end_with_a_true_certificate) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    describe_case("seed " + std::to_string(seed));
    Generator random(seed);
    const Index columns = 1 + random.below(seed % 6 == 0 ? 90 : 20);
    Task task = random.pair_task(2 + random.below(80), columns, random.below(300), 1);
    for (Rule& rule : task.rules) {
      rule.weight = std::pow(10, random.uniform(-2, 1));
      if (random.below(10) == 0) rule.relation = BK_EQUAL;
      if (random.below(30) == 0) rule.bound = 0;
    }
    const Settings settings{seed % 2 == 0 ? BK_METHOD_SHUFFLED : BK_METHOD_CYCLIC, seed % 3 == 0 ? 1e-10 : 1e-6};
    expect_optimal(task, solve(task, settings), settings.tolerance);
  }
}

TEST(shuffling_needs_few_sweeps_where_the_fixed_order_needs_many) {
  Task task = Generator(1).pair_task(300, 6, 2000, 1);
  std::stable_partition(task.rules.begin(), task.rules.end(), [](const Rule& rule) { return rule.relation > 0; });
  expect_at_most(static_cast<double>(solve(task, {BK_METHOD_SHUFFLED}).iterations), 20);
  assert_true(solve(task, {BK_METHOD_CYCLIC}).iterations > 100);
}

TEST(bounds_far_out_of_scale_are_reached) {
  for (const double scale : {1e-12, 1e-5, 1e5}) {
    describe_case("scale " + std::to_string(std::log10(scale)));
    Task task = Generator(2).pair_task(50, 5, 100, 1);
    for (Rule& rule : task.rules) rule.bound *= scale;
    expect_optimal(task, solve(task));
  }
}

TEST(a_seed_and_a_thread_count_fix_the_result_even_on_a_crowded_machine) {
  const Task task = Generator(3).pair_task(400, 120, 600, 1);
  const Settings settings{BK_METHOD_SHUFFLED, 1e-6, 2};
  const Outcome alone = solve(task, settings);
  expect_optimal(task, alone);

  std::vector<Solver> solvers;
  solvers.reserve(6);
  while (solvers.size() < 6) solvers.push_back(make_solver(task, settings));
  std::vector<std::thread> threads;
  threads.reserve(solvers.size());
  for (const Solver& solver : solvers) threads.emplace_back([&solver] { bk_solver_solve(solver, nullptr); });
  for (std::thread& thread : threads) thread.join();
  for (const Solver& solver : solvers) assert_true(outcome_of(solver).b == alone.b);
}

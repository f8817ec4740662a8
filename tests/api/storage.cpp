// Saving and loading, and learning from partitions.

#include <fstream>
#include <iterator>

#include "support/calls.hpp"
#include "support/saved_bytes.hpp"

using namespace testing;

namespace {

Bytes read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  expect(file.good(), "cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

void expect_same(const Outcome& a, const Outcome& b) {
  assert_true(a.status == b.status && a.objective == b.objective && a.iterations == b.iterations && a.b == b.b &&
              a.y == b.y);
}

}  // namespace

LAW(a_loaded_solver_reports_what_was_saved_and_can_go_on) {
  Generator random(1);
  Task task = random.planted_task(divergence, random.normal(15, 4), 25, 0.1);
  for (const bk_method method : {BK_METHOD_SHUFFLED, BK_METHOD_NEWTON}) {
    const Solver solver = make_solver(task, {method});
    for (int stage = 0; stage < 3; ++stage) {  // New, part-way, and solved.
      const Solver loaded = load<Solver>(bk_solver_load, save(bk_solver_save, solver));
      expect_same(outcome_of(loaded), outcome_of(solver));
      assert_int_equal(get(bk_solver_divergence, loaded), divergence);
      assert_true(save(bk_solver_save, loaded) == save(bk_solver_save, solver));
      ok(bk_solver_set_progress(loaded, nullptr, nullptr));
      expect_optimal(task, solve(loaded));
      ok(stage == 0 ? bk_solver_step(solver, nullptr) : bk_solver_solve(solver, nullptr));
    }
  }
  task.rules.push_back(distance(0, 1, BK_AT_MOST, 1));
  task.rules.push_back(distance(0, 1, BK_AT_LEAST, 2));
  const Solver solver = make_solver(task);
  solve(solver);
  expect_infeasible(task, load<Solver>(bk_solver_load, save(bk_solver_save, solver)));
}

TEST(damaged_bytes_are_refused_with_the_reason) {
  const Bytes good = save(bk_factor_save, make_factor(Generator(2).normal(5, 2)));
  const auto refuse = [](const Bytes& bytes, const std::string& reason) {
    Factor factor;
    assert_int_equal(bk_factor_load(static_cast<Index>(bytes.size()), bytes.data(), factor.out()), BK_ERROR_BAD_BYTES);
    expect_contains(bk_last_error(), reason);
  };
  for (std::size_t at = 0; at < good.size(); ++at) {
    refuse({good.begin(), good.begin() + static_cast<Index>(at)}, "cut short");
    Bytes altered = good;
    altered[at] ^= 0x10U;
    refuse(altered, at < 8 ? "not saved by bregkern" : "damaged");
  }
  Bytes newer = good;
  newer[8] = 2;
  refuse(newer, "format version 2");
  refuse(save(bk_constraints_save, make_constraints({})), "hold constraints, not a factor");
  std::int64_t size = 0;
  refused(bk_factor_save(make_factor(Matrix::Ones(9, 9)), 8, newer.data(), &size), "capacity is 8");
}

TEST(files_saved_in_format_1_still_open_whole) {
  const std::string folder = BREGKERN_CASES "/../saved/v1/";
  const Matrix points = read_csv(folder + "points.csv");
  const Matrix mapped = read_csv(folder + "mapped.csv");
  expect_at_most(largest(transform(load<Model>(bk_model_load, read_file(folder + "model.bk")), points) - mapped), 1e-9);
  expect_at_most(largest(rows_of(load<Factor>(bk_factor_load, read_file(folder + "factor.bk"))) - mapped), 1e-9);
  const auto constraints = load<Constraints>(bk_constraints_load, read_file(folder + "constraints.bk"));
  assert_int_equal(get(bk_constraints_count, constraints), 36);

  const auto solver = load<Solver>(bk_solver_load, read_file(folder + "solver.bk"));
  assert_int_equal(get(bk_solver_status, solver), BK_STATUS_OPTIMAL);
  Factor factor;
  ok(bk_solver_factor(solver, factor.out()));
  expect_at_most(largest(rows_of(factor) - mapped), 1e-9);
  // The saved constraints still mean what they meant.
  Solver again;
  ok(bk_solver_initial_factor(solver, factor.out()));
  ok(bk_solver_create(factor, constraints, make_options(BK_VON_NEUMANN), again.out()));
  expect_near(solve(again).objective, get(bk_solver_objective, solver), 1e-5 * get(bk_solver_objective, solver));
}

LAW(constrained_rows_and_merged_summaries_give_the_whole_factors_answer) {
  Generator random(3);
  Task whole = random.pair_task(40, 5, 80, 1);
  whole.divergence = divergence;
  const Matrix constrained = whole.g;
  whole.g = (Matrix(1000, 5) << constrained, random.normal(960, 5) * random.normal(5, 5)).finished();
  for (Rule& rule : whole.rules) rule.weight = comparable_weight(whole, rule, 1);
  Factor summary;
  Factor next;
  ok(bk_factor_summarize(make_factor(whole.g.topRows(3)), nullptr, summary.out()));
  for (const auto& [first, count] : {std::pair(3, 600), {603, 397}}) {
    ok(bk_factor_summarize(make_factor(whole.g.middleRows(first, count)), nullptr, next.out()));
    ok(bk_factor_merge_summaries(next, summary, nullptr, summary.out()));
  }
  ok(bk_factor_with_summary(make_factor(constrained), summary, nullptr, next.out()));
  Solver solver;
  ok(bk_solver_create(load<Factor>(bk_factor_load, save(bk_factor_save, next)), make_constraints(whole.rules),
                      make_options(divergence), solver.out()));
  expect_optimal(whole, solve(solver));
}

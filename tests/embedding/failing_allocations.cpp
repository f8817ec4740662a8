// Fails each allocation of each call in turn: an error code, no leak, no crash, and the handles as they were.

#include <sys/resource.h>

#include <atomic>
#include <cerrno>

#include "support/calls.hpp"
#include "support/saved_bytes.hpp"

namespace {

std::atomic<long> until_failure{-1};
std::atomic<long> live_blocks{0};

template <class Allocate>
void* counted(const Allocate& allocate) {
  if (until_failure >= 0 && until_failure-- == 0) return nullptr;
  void* memory = allocate();
  live_blocks += memory == nullptr ? 0 : 1;
  return memory;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming,
// readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(size_t);
void* __libc_calloc(size_t, size_t);
void* __libc_realloc(void*, size_t);
void* __libc_memalign(size_t, size_t);
void __libc_free(void*);

void* malloc(size_t size) {
  return counted([=] { return __libc_malloc(size); });
}
void* calloc(size_t count, size_t size) {
  return counted([=] { return __libc_calloc(count, size); });
}
void* aligned_alloc(size_t alignment, size_t size) {
  return counted([=] { return __libc_memalign(alignment, size); });
}
void* realloc(void* memory, size_t size) { return memory == nullptr ? malloc(size) : __libc_realloc(memory, size); }
void free(void* memory) {
  live_blocks -= memory == nullptr ? 0 : 1;
  __libc_free(memory);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming,
// readability-inconsistent-declaration-parameter-name)

using namespace testing;

namespace {

// Runs the call until it gets by without its failing allocation being reached. `unchanged` checks the handles
// after a failure, and `undo` restores them after a success that did without the allocation.
void fail_each(
    const std::function<bk_error()>& call, const std::function<void()>& unchanged = [] {},
    const std::function<void()>& undo = [] {}, Place place = HERE_BY_DEFAULT) {
  for (long skipped = 0;; ++skipped) {
    bk_error error = BK_OK;
    for (const bool repeated : {false, true}) {  // The first time, a handle may rightly keep room that it has made.
      const long before = live_blocks;
      until_failure = skipped;
      error = call();
      const bool reached = until_failure.exchange(-1) < 0;
      const long leaked = live_blocks - before;
      if (error == BK_OK && !reached) return expect(skipped > 0, "the call allocates nothing", place);
      if (error == BK_OK) break;  // Some can be done without, such as a stable sort's buffer.
      expect(reached && error == BK_ERROR_OUT_OF_MEMORY, bk_last_error(), place);
      expect(leaked <= 0 || !repeated, "allocation " + std::to_string(skipped) + " leaks", place);
    }
    error == BK_OK ? undo() : unchanged();
  }
}

Solver solve_despite_failures(const Task& task) {
  Solver solver = make_solver(task);
  fail_each([&] { return bk_solver_solve(solver, nullptr); },
            [&] { assert_int_equal(get(bk_solver_iterations, solver), 0); }, [&] { solver = make_solver(task); });
  return solver;
}

}  // namespace

LAW(learning_survives) {
  Generator random(1);
  Task task = random.planted_task(divergence, random.normal(10, 3), 12, 0.1);
  task.rules.push_back(distance(0, 1, BK_AT_MOST, 1, 2));
  const Factor factor = make_factor(task.g);
  rank_of(factor);  // Its spectrum is kept once found, which would count as a leak.
  const Constraints set = make_constraints({});
  for (const Rule& rule : task.rules) {
    const Index count = get(bk_constraints_count, set);
    fail_each([&] { return add_rule(set, rule); }, [&] { assert_int_equal(get(bk_constraints_count, set), count); });
  }
  for (const bk_method method : {BK_METHOD_AUTO, BK_METHOD_SHUFFLED, BK_METHOD_NEWTON}) {
    const Options options = make_options(divergence, {method, 1e-2});
    Solver solver;
    fail_each([&] { return bk_solver_create(factor, set, options, solver.out()); });
    Bytes before = save(bk_solver_save, solver);
    const auto unchanged = [&] { assert_true(save(bk_solver_save, solver) == before); };
    fail_each([&] { return bk_solver_solve(solver, nullptr); }, unchanged);
    expect_optimal(task, outcome_of(solver), 1e-2);
    before = save(bk_solver_save, solver);
    fail_each([&] { return bk_solver_add_constraints(solver, set); }, unchanged);
    Solver loaded;
    fail_each([&] { return bk_solver_load(static_cast<Index>(before.size()), before.data(), loaded.out()); });
  }
}

TEST(a_working_set_survives) {
  Generator random(1);
  const Task task = random.planted_task(BK_VON_NEUMANN, random.normal(60, 2), 520, 0.5, true);
  expect_optimal(task, outcome_of(solve_despite_failures(task)));
}

TEST(sparse_constraints_survive) {
  const Labels i{0, 1, 2};
  const Labels j{1, 0, 2};
  const Vector values = Vector::Ones(3);
  const Constraints set = make_constraints({});
  fail_each([&] { return bk_constraints_add_sparse(set, 3, i.data(), j.data(), values.data(), BK_AT_MOST, 1, 1); });
  const Bytes bytes = save(bk_constraints_save, set);
  Constraints loaded;
  fail_each([&] { return bk_constraints_load(static_cast<Index>(bytes.size()), bytes.data(), loaded.out()); });
  const Factor factor = make_factor(Generator(1).normal(5, 3));
  Solver solver;
  fail_each([&] { return bk_solver_create(factor, set, nullptr, solver.out()); });
}

TEST(a_proof_of_infeasibility_survives) {
  const Task task{Generator(1).normal(5, 3),
                  {distance(0, 1, BK_AT_MOST, 1), distance(1, 2, BK_AT_MOST, 1), distance(0, 2, BK_AT_LEAST, 9)}};
  expect_infeasible(task, solve_despite_failures(task));
}

TEST(each_kind_of_correlation_problem_survives) {
  const Matrix given = Generator(3).symmetric(5) / 2;
  const Matrix lower = Matrix::Constant(5, 5, -0.2);
  const Options options = make_options(BK_FROBENIUS, {BK_METHOD_AUTO, 1e-2});
  for (const bool of_low_rank : {false, true}) {
    Owned<bk_correlation, bk_correlation_free> problem;
    fail_each([&] { return bk_correlation_create(MATRIX(given), problem.out()); });
    if (of_low_rank) ok(bk_correlation_set_rank(problem, 2));
    if (!of_low_rank) fail_each([&] { return bk_correlation_set_lower_bounds(problem, MATRIX(lower)); });
    fail_each([&] { return bk_correlation_solve(problem, options, nullptr); },
              [&] { assert_int_equal(get(bk_correlation_status, problem), BK_STATUS_UNSOLVED); });
  }
}

TEST(the_tasks_survive) {
  const Matrix x = Generator(2).normal(120, 3);
  Matrix square = Generator(3).symmetric(6);
  Labels labels(120);
  for (Index row = 0; row < 120; ++row) labels[row] = row % 3;
  const Factor points = make_factor(x);
  const Options options = make_options(BK_FROBENIUS, {BK_METHOD_AUTO, 1e-2});
  const auto making_factor = [](const std::function<bk_error(bk_factor**)>& make) {
    Factor made;
    fail_each([&] { return make(made.out()); });
  };
  const Matrix gram = x.topRows(8) * x.topRows(8).transpose();
  const std::array<const bk_factor*, 2> sources{points, points};
  making_factor([&](bk_factor** out) { return bk_factor_standardize(MATRIX(x), options, out); });
  making_factor([&](bk_factor** out) { return bk_factor_rbf(points, 0, 10, 0, options, out); });
  making_factor([&](bk_factor** out) { return bk_factor_from_matrix(MATRIX(gram), 0, 0, options, out); });
  making_factor([&](bk_factor** out) { return bk_factor_combine(2, sources.data(), nullptr, options, out); });
  making_factor([&](bk_factor** out) { return bk_factor_components(points, 2, options, nullptr, nullptr, out); });
  making_factor([&](bk_factor** out) { return bk_factor_summarize(points, options, out); });
  Solver solver;
  Clustering clustering;
  Owned<bk_unfolding, bk_unfolding_free> unfolding;
  Labels classes(120);
  fail_each([&] { return bk_learn_from_labels(MATRIX(x), labels.data(), nullptr, solver.out()); });
  fail_each([&] { return bk_kmeans(points, 3, 2, options, clustering.out()); });
  fail_each([&] { return bk_classify(points, 120, labels.data(), nullptr, 3, options, 120, classes.data()); });
  fail_each([&] { return bk_unfold(points, 6, 1, options, unfolding.out()); });
  Vector values(120);
  Matrix mapped = x;
  Model model;
  double divergence = 0;
  fail_each([&] { return bk_solver_model(solver, model.out()); });
  fail_each([&] { return bk_model_transform(model, MATRIX(x), options, MATRIX(mapped)); });
  fail_each([&] { return bk_solver_distances(solver, 120, labels.data(), classes.data(), values.data()); });
  fail_each([&] { return bk_matrix_divergence(BK_VON_NEUMANN, MATRIX(gram), MATRIX(gram), &divergence); });
  making_factor([&](bk_factor** out) { return bk_solver_factor(solver, out); });
  const Matrix given = square;
  fail_each([&] { return bk_nearest_correlation(MATRIX(given), options, MATRIX(square), nullptr, nullptr); },
            [&] { assert_true(square == given); });
}

TEST(a_job_that_cannot_fit_under_a_memory_cap_is_refused_and_the_next_one_runs) {
  Factor identity;
  ok(bk_factor_identity(20'000, identity.out()));
  const Constraints trace = make_constraints({{Kind::trace, 0, 0, BK_EQUAL, 1}});
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const rlimit capped{rlim_t{2} << 30U, limit.rlim_max};
  setrlimit(RLIMIT_AS, &capped);
  Solver solver;
  assert_int_equal(bk_solver_create(identity, trace, nullptr, solver.out()), BK_ERROR_OUT_OF_MEMORY);
  const Task task = Generator(4).pair_task(20, 3, 30, 1);
  expect_optimal(task, solve(task));
  setrlimit(RLIMIT_AS, &limit);
}

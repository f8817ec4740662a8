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

// Runs the call until it gets by without its failing allocation being reached. `unchanged` checks the handles.
// A call of very many allocations has every one of its first 300 fail, and then a sample.
void fail_each(
    const std::function<bk_error()>& call, const std::function<void()>& unchanged = [] {},
    Place place = HERE_BY_DEFAULT) {
  for (long skipped = 0;; skipped += 1 + (std::getenv("BREGKERN_EXHAUSTIVE") == nullptr ? skipped / 300 * 7 : 0)) {
    for (const bool repeated : {false, true}) {  // The first time, a handle may rightly keep room that it has made.
      const long before = live_blocks;
      until_failure = skipped;
      const bk_error error = call();
      const bool reached = until_failure.exchange(-1) < 0;
      const long leaked = live_blocks - before;
      if (error == BK_OK) return expect(skipped > 0 || reached, "the call allocates nothing", place);
      expect(reached && error == BK_ERROR_OUT_OF_MEMORY, bk_last_error(), place);
      expect(leaked <= 0 || !repeated, "allocation " + std::to_string(skipped) + " leaks", place);
    }
    unchanged();
  }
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
  for (const bk_method method : {BK_METHOD_SHUFFLED, BK_METHOD_NEWTON}) {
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

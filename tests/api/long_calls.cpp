// What every long call owes its host: it keeps to its thread count, and it can be cancelled.

#include <chrono>
#include <set>
#include <thread>

#include "support/calls.hpp"

using namespace testing;

namespace {

using Call = std::function<bk_error(const bk_options*)>;

int32_t note_most_threads(void* context, int64_t, double, double, double) {
  int64_t& most = *static_cast<int64_t*>(context);
  most = std::max(most, threads_in_process());
  return 0;
}

// A task's solve may be too small to need every thread.
void expect_threads_kept(const Call& call, Place place = HERE_BY_DEFAULT) {
  for (const int threads : {1, 3}) {
    const Options options = make_options(BK_LOGDET, {BK_METHOD_AUTO, 1e-6, threads});
    int64_t most = 0;
    ok(bk_options_set_max_iterations(options, 2));
    ok(bk_options_set_progress(options, note_most_threads, &most));
    ok(call(options), place);
    expect(most >= std::min(threads, 2) && most <= threads, std::to_string(most) + " threads ran", place);
    assert_int_equal(threads_in_process(), 1);
  }
}

// The call must have many seconds of work, of which it does a fifth of a second.
void expect_cancelled(const Call& call, Place place = HERE_BY_DEFAULT) {
  std::vector<std::thread::id> reporters;
  const bk_progress_callback cancel = [](void* context, int64_t, double, double, double) -> int32_t {
    static_cast<decltype(reporters)*>(context)->push_back(std::this_thread::get_id());
    return 1;
  };
  const Options options = make_options(BK_LOGDET, {BK_METHOD_AUTO, 1e-6, 2});
  ok(bk_options_set_progress(options, cancel, &reporters));
  expect(call(options) == BK_ERROR_CALLBACK, "the call was not cancelled", place);
  expect_contains(bk_last_error(), "cancelled", place);
  assert_true(reporters == std::vector{std::this_thread::get_id()});
}

}  // namespace

TEST(a_solve_keeps_to_its_thread_count_and_leaves_no_thread_behind) {
  const Task task = Generator(8).pair_task(300, 180, 400, 1);
  for (const bk_method method : {BK_METHOD_SHUFFLED, BK_METHOD_AUTO}) {
    for (const int threads : {1, 3}) {
      const Solver solver = make_solver(task);
      const Options options = make_options(BK_LOGDET, {method, 1e-6, threads});
      int64_t most = 0;
      ok(bk_options_set_progress(options, note_most_threads, &most));
      ok(bk_solver_set_options(solver, options));
      expect_optimal(task, solve(solver));
      assert_int_equal(most, threads);
      assert_int_equal(threads_in_process(), 1);
    }
  }
}

TEST(the_stages_of_a_task_do_not_add_up_their_threads) {
  const Matrix data = Generator(9).normal(4000, 150);
  Labels labels(4000);
  std::fill_n(labels.begin(), 2000, 1);
  expect_threads_kept([&](const bk_options* options) {
    return bk_learn_from_labels(MATRIX(data), labels.data(), options, Solver().out());
  });

  const Factor sheet = make_factor(data.topLeftCorner(1500, 2));
  expect_threads_kept([&](const bk_options* options) { return bk_unfold(sheet, 8, 2, options, Unfolding().out()); });

  const Matrix products = data.topRows(600) * data.topRows(600).transpose() / 150;
  Correlation problem;
  ok(bk_correlation_create(MATRIX(products), problem.out()));
  expect_threads_kept([&](const bk_options* options) { return bk_correlation_solve(problem, options, nullptr); });
}

TEST(searches_can_be_cancelled) {
  constexpr Index rows = 300'000;
  const Factor points = make_factor(Generator(10).normal(rows, 16));
  const Labels labels(rows);
  Labels out(rows);
  expect_cancelled(
      [&](const bk_options* options) { return bk_neighbors(points, nullptr, 1, options, rows, out.data(), nullptr); });
  expect_cancelled([&](const bk_options* options) {
    return bk_classify(points, rows, labels.data(), nullptr, 1, options, rows, out.data());
  });
  expect_cancelled([&](const bk_options* options) { return bk_unfold(points, 8, 2, options, Unfolding().out()); });
}

TEST(mapping_points_can_be_cancelled) {
  constexpr Index rows = 4'000'000;
  Factor kernel;
  Factor leading;
  Model model;
  ok(bk_factor_rbf(make_factor(Generator(11).normal(400, 1)), 1e6, 400, 0, nullptr, kernel.out()));
  ok(bk_factor_components(kernel, 1, nullptr, nullptr, nullptr, leading.out()));
  ok(bk_factor_model(leading, model.out()));
  const Vector points = Vector::LinSpaced(rows, -1, 1);
  Vector out(rows);
  expect_cancelled(
      [&](const bk_options* options) { return bk_model_transform(model, MATRIX(points), options, MATRIX(out)); });
  expect_cancelled(
      [&](const bk_options* options) { return bk_model_factor(model, MATRIX(points), options, Factor().out()); });
}

TEST(factorising_a_kernel_can_be_cancelled) {
  const bk_kernel_callback slow_identity = [](void*, int64_t count, const int64_t* i, const int64_t* j,
                                              double* out) -> int32_t {
    std::this_thread::sleep_for(std::chrono::milliseconds(210));
    for (int64_t at = 0; at < count; ++at) out[at] = i[at] == j[at] ? 1 : 0;
    return 0;
  };
  expect_cancelled([&](const bk_options* options) {
    return bk_factor_from_function(20, slow_identity, nullptr, 20, 0, options, Factor().out());
  });
}

TEST(kmeans_stopped_while_seeding_still_fills_every_cluster) {
  const Options options = make_options();
  ok(bk_options_set_time_limit(options, 0));
  Clustering clustering;
  ok(bk_kmeans(make_factor(Generator(12).normal(60, 3)), 50, 10, options, clustering.out()));
  Labels labels(60);
  ok(bk_clustering_labels(clustering, 60, labels.data()));
  assert_int_equal(std::set(labels.begin(), labels.end()).size(), 50);
}

// Layouts, standardisation, and bad arrays.

#include "support/calls.hpp"

using namespace testing;

TEST(every_layout_gives_the_same_answer_borrowed_or_copied) {
  for (const Index count : {10, 100}) {  // Fewer and more constraints than rows.
    const Task task = Generator(1).pair_task(25, 4, count, 1);
    const Outcome expected = solve(task);
    for (const auto& [row_stride, column_stride] : {std::pair(4, 1), {7, 1}, {1, 25}, {1, 31}, {2, 60}, {13, 3}}) {
      std::vector<double> array(400, std::nan(""));
      for (Index at = 0; at < 100; ++at) array[at / 4 * row_stride + at % 4 * column_stride] = task.g(at / 4, at % 4);
      for (const auto make : {bk_factor_borrow, bk_factor_create}) {
        Factor factor;
        Solver solver;
        ok(make(array.data(), 25, 4, row_stride, column_stride, factor.out()));
        assert_true(rows_of(factor) == task.g);
        ok(bk_solver_create(factor, make_constraints(task.rules), make_options(), solver.out()));
        assert_true(solve(solver).b == expected.b);
      }
    }
  }
}

TEST(the_identity_is_an_identity_array) {
  for (const Index count : {3, 40}) {
    Task task = Generator(2).pair_task(9, 9, count, 1);
    task.g.setIdentity();
    Factor identity;
    Solver solver;
    ok(bk_factor_identity(9, identity.out()));
    assert_true(rows_of(identity) == task.g);
    assert_int_equal(rank_of(identity), 9);
    ok(bk_solver_create(identity, make_constraints(task.rules), nullptr, solver.out()));
    expect_optimal(task, solve(solver));
  }
}

TEST(standardising_gives_mean_0_and_variance_1_and_the_model_repeats_it) {
  Matrix data = Generator(3).normal(700, 4);
  data.col(1) = data.col(1).array() + 1e9;
  data.col(2) *= 1e-12;
  data.col(3).setConstant(0.3);
  data(5, 3) = 0.1 + 0.2;
  Factor factor;
  ok(bk_factor_standardize(MATRIX(data), nullptr, factor.out()));
  const Matrix rows = rows_of(factor);
  expect_at_most(largest(rows.colwise().mean()), 1e-7);
  expect_at_most(largest(rows.colwise().squaredNorm() / 699 - Eigen::RowVector4d(1, 1, 1, 0)), 1e-12);
  Model model;
  ok(bk_factor_model(factor, model.out()));
  assert_true(transform(model, data.topRows(3)) == rows.topRows(3));
  assert_int_equal(transform(model, data.topRows(0)).rows(), 0);
}

TEST(bad_arrays_are_refused_by_place) {
  Matrix data = Matrix::Ones(4, 3);
  Factor factor;
  refused(bk_factor_create(nullptr, 4, 3, 1, 4, factor.out()), "data is NULL");
  refused(bk_factor_create(data.data(), 0, 3, 1, 4, factor.out()), "rows is 0");
  refused(bk_factor_create(data.data(), 4, 3, 1, 2, factor.out()), "must not overlap");
  refused(bk_factor_create(data.data(), 4, 3, -1, 4, factor.out()), "must be positive");
  refused(bk_factor_create(data.data(), 4, 3, INT64_MAX, 1, factor.out()), "beyond any memory");
  refused(bk_factor_create(MATRIX(data), nullptr), "result is NULL");
  assert_int_equal(bk_factor_identity(INT64_MAX, factor.out()), BK_ERROR_TOO_LARGE);
  for (const double bad : {std::nan(""), -hard, 1e200}) {
    data(2, 1) = bad;
    refused(bk_factor_borrow(MATRIX(data), factor.out()), "data[2, 1] is");
  }
  assert_null(static_cast<bk_factor*>(factor));
}

TEST(results_go_only_where_they_fit) {
  const Factor factor = make_factor(Matrix::Ones(4, 3));
  Matrix wrong(3, 4);
  refused(bk_factor_read(factor, MATRIX(wrong)), "the result is 4 x 3");
  const Labels rows{0, 4};
  refused(bk_factor_distances(factor, 2, rows.data(), rows.data(), nullptr, wrong.data()), "i[1] is 4");
  Model model;
  ok(bk_factor_model(factor, model.out()));
  refused(bk_model_transform(model, MATRIX(wrong), nullptr, MATRIX(wrong)), "the model takes 3");
}

TEST(bad_options_and_wrong_handles_are_refused) {
  const Options options = make_options();
  refused(bk_options_set_tolerance(options, std::nan("")), "tolerance is NaN");
  refused(bk_options_set_method(options, 9), "method is 9");
  refused(bk_options_set_divergence(options, -1), "divergence is -1");
  refused(bk_options_set_threads(options, -2), "threads is -2");
  refused(bk_options_set_time_limit(options, -1), "seconds is -1");
  refused(bk_options_set_max_iterations(options, -1), "max_iterations is -1");
  refused(bk_solver_solve(nullptr, nullptr), "solver is NULL");
  refused(bk_solver_solve(reinterpret_cast<bk_solver*>(static_cast<bk_options*>(options)), nullptr), "not a bk_solver");
}

TEST(pairs_have_their_values_at_every_width_in_either_layout) {
  for (Index columns = 1; columns <= 19; ++columns) {
    Generator random(columns);
    const Matrix g = random.normal(50, columns);
    Factor borrowed;
    ok(bk_factor_borrow(MATRIX(g), borrowed.out()));
    const Factor copied = make_factor(g);
    for (const Index count : {3, 300}) {  // Many pairs of a column-major factor are read from a copy.
      Labels i(count);
      Labels j(count);
      for (Labels* rows : {&i, &j}) std::generate(rows->begin(), rows->end(), [&] { return random.below(50); });
      for (const bk_factor* factor : std::array<const bk_factor*, 2>{borrowed, copied}) {
        Vector values(count);
        ok(bk_factor_entries(factor, count, i.data(), j.data(), nullptr, values.data()));
        expect_at_most(largest(values - g(i, Eigen::all).cwiseProduct(g(j, Eigen::all)).rowwise().sum()), 1e-13);
        ok(bk_factor_distances(factor, count, i.data(), j.data(), nullptr, values.data()));
        expect_at_most(largest(values - (g(i, Eigen::all) - g(j, Eigen::all)).rowwise().squaredNorm()), 1e-13);
      }
    }
  }
}

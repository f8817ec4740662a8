// Factors from matrices, formulas, functions and several sources, and their models.

#include "support/calls.hpp"

using namespace testing;

namespace {

Matrix kernel_of(const bk_factor* factor) {
  const Matrix rows = rows_of(factor);
  return rows * rows.transpose();
}

Model model_of(const bk_factor* factor) {
  Model model;
  ok(bk_factor_model(factor, model.out()));
  return model;
}

Matrix rbf(const Matrix& a, const Matrix& b, double gamma) {
  return Matrix::NullaryExpr(a.rows(), b.rows(),
                             [&](Index i, Index j) { return std::exp(-gamma * (a.row(i) - b.row(j)).squaredNorm()); });
}

int32_t look_up(void* context, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  for (int64_t at = 0; at < count; ++at) out[at] = (*static_cast<const Matrix*>(context))(i[at], j[at]);
  return 0;
}

}  // namespace

TEST(a_matrix_gives_its_best_factor_at_a_rank_or_a_tolerance) {
  for (const Index size : {30, 300}) {  // The larger goes by Lanczos.
    const Matrix axes = orthonormal_columns(Generator(1).normal(size, 20));
    const Vector spectrum = Vector::LinSpaced(20, 0, -19).unaryExpr([](double power) { return std::exp2(power); });
    const Matrix k = axes * spectrum.asDiagonal() * axes.transpose();
    Factor factor;
    for (const auto& [rank, tolerance, columns] : {std::tuple(0, 0.0, 20), {5, 0.0, 5}, {12, 0.01, 7}}) {
      ok(bk_factor_from_matrix(MATRIX(k), rank, tolerance, nullptr, factor.out()));
      assert_int_equal(get(bk_factor_columns, factor), columns);
      expect_near((kernel_of(factor) - k).norm(), spectrum.tail(20 - columns).norm(), 1e-10);
      expect_at_most(largest(transform(model_of(factor), k) - rows_of(factor)), 1e-9);
    }
    Matrix rough = k.cast<float>().cast<double>();
    rough(0, 1) *= 1 + 1e-9;
    ok(bk_factor_from_matrix(MATRIX(rough), 0, 0, nullptr, factor.out()));
    rough = k - 0.1 * Matrix::Identity(size, size);
    refused(bk_factor_from_matrix(MATRIX(rough), 2, 0, nullptr, factor.out()), "eigenvalue -0.1");
  }
}

TEST(formulas_are_exact_at_full_rank_for_old_points_and_new) {
  Generator random(2);
  const Matrix x = random.normal(60, 3);
  const Matrix fresh = random.normal(7, 3);
  Factor factor;
  const auto expect_kernel = [&](const Matrix& among, const Matrix& across, double shift = 0) {
    expect_at_most(largest(kernel_of(factor) - among), 1e-7 * largest(among));
    expect_at_most(largest(transform(model_of(factor), fresh.array() + shift) * rows_of(factor).transpose() - across),
                   1e-6 * largest(among));
  };
  for (const double shift : {0.0, 1e7}) {
    ok(bk_factor_rbf(make_factor(x.array() + shift), 0.7, 100, 0, nullptr, factor.out()));
    expect_kernel(rbf(x, x, 0.7), rbf(fresh, x, 0.7), shift);
  }
  ok(bk_factor_polynomial(make_factor(x), 3, 2, 100, 0, nullptr, factor.out()));
  assert_int_equal(get(bk_factor_columns, factor), 20);  // The monomials of degree at most 3.
  expect_kernel(((x * x.transpose()).array() + 2).cube(), ((fresh * x.transpose()).array() + 2).cube());
  ok(bk_factor_linear(make_factor(x), 5, 0, nullptr, factor.out()));
  expect_kernel(x * x.transpose(), fresh * x.transpose());
  ok(bk_factor_rbf(make_factor(x), 1e12, 100, 0, nullptr, factor.out()));
  expect_at_most(largest(kernel_of(factor) - Matrix::Identity(60, 60)), 1e-12);
}

TEST(a_low_rank_rbf_factor_is_near_the_best_and_keeps_to_its_tolerance) {
  const Matrix x = Generator(3).normal(400, 3);
  const Factor points = make_factor(x);
  const double gamma = get(bk_factor_default_gamma, points);
  expect_near(1 / gamma, 2 * 2.366, 0.5);  // Twice the median of a chi-squared variable.
  const Matrix k = rbf(x, x, gamma);
  Factor factor;
  ok(bk_factor_rbf(points, 0, 40, 0, nullptr, factor.out()));
  expect_at_most((k - kernel_of(factor)).trace(), 5 * eigenvalues(k).head(360).sum());
  expect_at_most(-eigenvalues(k - kernel_of(factor))[0], 1e-9);
  expect_at_most(largest(transform(model_of(factor), x) - rows_of(factor)), 1e-8);
  ok(bk_factor_rbf(points, 0, 400, 1e-3, nullptr, factor.out()));
  expect_near((k - kernel_of(factor)).trace(), 0.25, 0.15);
}

TEST(a_function_is_a_kernel_whose_model_takes_values_with_the_landmarks) {
  const Matrix g = Generator(4).normal(300, 6);
  Matrix k = g * g.transpose();
  Factor factor;
  ok(bk_factor_from_function(300, look_up, &k, 50, 0, nullptr, factor.out()));
  expect_at_most(largest(kernel_of(factor) - k), 1e-9);
  Labels landmarks(get(bk_factor_landmark_count, factor));
  ok(bk_factor_landmarks(factor, 6, landmarks.data()));
  expect_at_most(largest(transform(model_of(factor), k(Eigen::all, landmarks)) - rows_of(factor)), 1e-9);

  k.diagonal() /= 4;
  refused(bk_factor_from_function(300, look_up, &k, 50, 0, nullptr, factor.out()), "positive semidefinite");
  k(7, 7) = std::nan("");
  refused(bk_factor_from_function(300, look_up, &k, 50, 0, nullptr, factor.out()), "item 7");
  const bk_kernel_callback give_up = [](void*, int64_t, const int64_t*, const int64_t*, double*) { return 3; };
  assert_int_equal(bk_factor_from_function(300, give_up, nullptr, 50, 0, nullptr, factor.out()), BK_ERROR_CALLBACK);
}

TEST(a_model_learned_on_several_sources_maps_raw_points_all_the_way) {
  Generator random(5);
  const Matrix raw = 10 * random.normal(80, 5);
  Factor first;
  ok(bk_factor_standardize(raw.data(), 80, 3, 1, 80, nullptr, first.out()));
  ok(bk_factor_rbf(first, 0, 12, 0, nullptr, first.out()));
  const Factor second = make_factor(raw.rightCols(2));
  const std::array<const bk_factor*, 2> sources{first, second};
  const Eigen::Vector2d weights(3, 0.01);
  Factor both;
  ok(bk_factor_combine(2, sources.data(), weights.data(), nullptr, both.out()));
  expect_at_most(largest(kernel_of(both) - 3 * kernel_of(first) - 0.01 * kernel_of(second)), 1e-12);

  Solver solver;
  ok(bk_solver_create(both, make_constraints(random.pair_task(80, 3, 50, 1).rules), nullptr, solver.out()));
  solve(solver);
  ok(bk_solver_factor(solver, both.out()));
  Factor mapped;
  ok(bk_model_factor(model_of(both), MATRIX(raw), nullptr, mapped.out()));
  expect_at_most(largest(rows_of(mapped) - rows_of(both)), 1e-9);
  const Factor shorter = make_factor(raw.topRows(3));
  const std::array<const bk_factor*, 2> uneven{first, shorter};
  refused(bk_factor_combine(2, uneven.data(), nullptr, nullptr, both.out()), "factors[1] has 3 rows");
}

TEST(principal_components_are_the_centred_kernels_leading_eigenvectors) {
  const Matrix g = Generator(6).normal(50, 4).array() + 1e6;
  const Matrix centred = g.rowwise() - g.colwise().mean();
  const Vector spectrum = eigenvalues(centred * centred.transpose()).reverse();
  Eigen::Vector2d found;
  double trace = 0;
  Factor components;
  ok(bk_factor_components(make_factor(g), 2, nullptr, found.data(), &trace, components.out()));
  expect_at_most(largest(found - spectrum.head(2)), 1e-7);
  expect_near(trace, spectrum.sum(), 1e-7);
  const Matrix rows = rows_of(components);
  expect_at_most(largest(centred * centred.transpose() * rows - rows * found.asDiagonal()), 1e-6);
  expect_at_most(largest(transform(model_of(components), g) - rows), 1e-12);
}

// The laws that every Bregman matrix divergence obeys, on seeded random instances.

#include "support/calls.hpp"

using namespace testing;

namespace {

constexpr unsigned instances = 20;

double of_factors(bk_divergence divergence, const Matrix& x, const Matrix& y) {
  double value = -1;
  ok(bk_factor_divergence(divergence, make_factor(x), make_factor(y), nullptr, &value));
  return value;
}

double of_matrices(bk_divergence divergence, const Matrix& x, const Matrix& y) {
  double value = -1;
  ok(bk_matrix_divergence(divergence, MATRIX(x), MATRIX(y), &value));
  return value;
}

double of_vectors(bk_divergence divergence, const Vector& x, const Vector& y) {
  double value = -1;
  ok(bk_vector_divergence(divergence, x.size(), x.data(), y.data(), &value));
  return value;
}

Matrix gram(const Matrix& g) { return g * g.transpose(); }

// phi'(X), for a definite X.
Matrix gradient(bk_divergence divergence, const Matrix& x) {
  if (divergence == BK_LOGDET) return spectral_function(x, [](double value) { return -1 / value; });
  return divergence == BK_FROBENIUS ? x : spectral_function(x, [](double value) { return std::log(value); });
}

Matrix inverse_gradient(bk_divergence divergence, const Matrix& theta) {
  if (divergence == BK_LOGDET) return gradient(divergence, theta);
  if (divergence == BK_FROBENIUS) return spectral_function(theta, [](double value) { return std::max(value, 0.0); });
  return spectral_function(theta, [](double value) { return std::exp(value); });
}

}  // namespace

LAW(it_is_positive_and_zero_only_at_equality) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const Index rank = 1 + random.below(6);
    const Matrix g = random.normal(12, rank);
    const Matrix same = g * orthonormal_columns(random.normal(rank + 2, rank)).transpose();
    expect_near(of_factors(divergence, same, g), 0, 1e-20);
    expect_near(of_matrices(divergence, gram(same), gram(g)), 0, 1e-20);
    const Matrix other = g + 1e-5 * g * random.normal(rank, rank);
    assert_true(of_factors(divergence, other, g) > 1e-16);
  }
}

LAW(vectors_matrices_and_factors_agree_with_the_formula) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const Index rank = 1 + random.below(6);
    const Task task{random.normal(12, rank), {}, divergence};
    const Matrix b = random.normal(rank, rank) + 3 * Matrix::Identity(rank, rank);
    const double expected = audit(task, b, {}).objective;
    expect_near(of_factors(divergence, task.g * b, task.g), expected, 1e-10 * expected);
    expect_near(of_matrices(divergence, gram(task.g * b), gram(task.g)), expected, 1e-8 * expected);
    const Vector x = random.normal(5, 1).cwiseAbs();
    const Vector y = random.normal(5, 1).cwiseAbs();
    const double diagonal = of_matrices(divergence, x.asDiagonal(), y.asDiagonal());
    expect_near(of_vectors(divergence, x, y), diagonal, 1e-12 * diagonal);
  }
  const std::array by_hand{0.5 - std::log(0.5) - 1, std::log(0.5) + 1, 0.5};
  expect_near(of_vectors(divergence, Eigen::Vector2d(1, 0), Eigen::Vector2d(2, 0)), by_hand[divergence], 1e-15);
}

LAW(it_is_infinite_exactly_where_the_ranges_say) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const Matrix g = random.normal(9, 4);
    const Matrix inside = g * random.normal(4, 2);
    const Matrix tilted = g + 1e-6 * random.normal(9, 4);
    const std::array<std::tuple<Matrix, Matrix, bool>, 4> pairs{{{inside, g, divergence == BK_LOGDET},
                                                                 {Matrix::Zero(9, 1), g, divergence == BK_LOGDET},
                                                                 {g, inside, divergence != BK_FROBENIUS},
                                                                 {tilted, g, divergence != BK_FROBENIUS}}};
    for (const auto& [x, y, infinite] : pairs) {
      const double value = of_factors(divergence, x, y);
      assert_int_equal(value == hard, infinite);
      expect_near(of_matrices(divergence, gram(x), gram(y)), value, infinite ? 0 : 1e-6 * value);
    }
  }
  assert_int_equal(of_vectors(divergence, Vector::Zero(1), Vector::Ones(1)) == hard, divergence == BK_LOGDET);
  assert_int_equal(of_vectors(divergence, Vector::Ones(1), Vector::Zero(1)) == hard, divergence != BK_FROBENIUS);
}

LAW(the_three_point_identity_holds) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const Matrix x = gram(random.normal(5, 8));
    const Matrix y = gram(random.normal(5, 8));
    const Matrix z = gram(random.normal(5, 8));
    const double detour = of_matrices(divergence, x, y) + of_matrices(divergence, y, z);
    const double cross = ((x - y) * (gradient(divergence, z) - gradient(divergence, y))).trace();
    expect_near(of_matrices(divergence, x, z), detour - cross, 1e-11 * detour);
  }
}

// D(Y, K0) >= D(Y, K) + D(K, K0) for any feasible Y, with equality on affine sets.
LAW(the_pythagoras_inequality_holds) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const bool affine = seed % 2 == 0;
    Task task{random.normal(15, 4), {}, divergence};
    const Matrix b = Matrix::Identity(4, 4) + 0.05 * random.normal(4, 4);  // Near K0, so that the cone plays no part.
    for (int count = 0; count < 5; ++count) {
      Rule& rule = task.rules.emplace_back(random.rule(static_cast<Kind>(random.below(6)), 15));
      if (affine) rule.relation = BK_EQUAL;
      rule.bound = attained(rule, task.g, b);
      rule.bound += 0.01 * rule.relation * std::abs(rule.bound);
    }
    const Matrix learned = task.g * solve(task, {BK_METHOD_AUTO, 1e-11}).b;
    const double direct = of_factors(divergence, task.g * b, task.g);
    const double detour = of_factors(divergence, task.g * b, learned) + of_factors(divergence, learned, task.g);
    expect_at_most(detour, direct * (1 + 1e-6));
    if (affine) expect_near(detour, direct, 1e-6 * direct);
  }
}

LAW(one_projection_meets_its_constraint_and_equals_the_dense_formula) {
  for (unsigned seed = 0; seed < 2 * instances; ++seed) {
    describe_case("seed " + std::to_string(seed));
    Generator random(seed);
    const Index size = seed == 2 ? 330 : 3 + random.below(30);  // The large one takes the multipole product.
    const Matrix g = seed % 5 == 0 ? Matrix::Identity(size, size)
                                   : Matrix(random.normal(size, size) / size + Matrix::Identity(size, size));
    Rule rule = random.rule(static_cast<Kind>(seed % 6), size);
    rule.relation = BK_EQUAL;
    rule.bound = reduced(rule, g).trace() + random.uniform(-0.1, 0.2) * size_of(rule, g);
    const Task task{g, {rule}, divergence};
    const Solver solver = make_solver(task, {BK_METHOD_CYCLIC, 1e-11});
    ok(bk_solver_step(solver, nullptr));
    const Outcome outcome = outcome_of(solver);
    expect_near(attained(rule, g, outcome.b), rule.bound, 1e-11 * size_of(rule, g));
    const Matrix theta = gradient(divergence, gram(g)) - outcome.y[0] * reduced(rule, Matrix::Identity(size, size));
    expect_at_most(largest(kernel_of(task, outcome) - inverse_gradient(divergence, theta)), 1e-11);
  }
}

LAW(the_learned_kernel_stays_in_the_range_and_logdet_keeps_all_of_it) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    const Task task = random.planted_task(divergence, random.normal(14, 3) * random.normal(3, 5), 2, 0.1);
    const Outcome outcome = solve(task);
    expect_optimal(task, outcome);
    expect_near(of_factors(divergence, task.g * outcome.b, task.g), outcome.objective, 1e-9 * (1 + outcome.objective));
    if (divergence == BK_LOGDET) assert_int_equal(rank_of(make_factor(task.g * outcome.b)), 3);
  }
}

LAW(a_change_of_units_changes_nothing_for_any_kind) {
  for (unsigned seed = 0; seed < instances; ++seed) {
    Generator random(seed);
    Task task = random.planted_task(divergence, random.normal(12, 4), 12, -0.2);
    for (Rule& rule : task.rules) rule.weight = comparable_weight(task, rule, 1);
    const Outcome plain = solve(task, {BK_METHOD_AUTO, 1e-12});
    const double scale = seed % 2 == 0 ? 1e-9 : 1e9;
    task.g *= scale;
    for (Rule& rule : task.rules) rule.bound *= scale * scale;
    const Outcome scaled = solve(task, {BK_METHOD_AUTO, 1e-12});
    assert_true(scaled.status == "optimal" && plain.status == "optimal");
    expect_at_most(largest(scaled.b - plain.b), 1e-5);
    expect_near(scaled.objective / std::pow(scale, 2 * divergence), plain.objective, 1e-9 * plain.objective);
  }
}

TEST(matrices_may_be_off_by_rounding_but_not_grossly) {
  Matrix x = gram(Generator(1).normal(20, 3));
  const Matrix rounded = x.cast<float>().cast<double>();
  expect_near(of_matrices(BK_LOGDET, rounded, x), 0, 1e-10);
  double value = 0;
  const Matrix indefinite = Eigen::Vector2d(4, -0.5).asDiagonal();
  refused(bk_matrix_divergence(BK_VON_NEUMANN, MATRIX(indefinite), MATRIX(indefinite), &value), "eigenvalue -0.5");
  expect_near(of_matrices(BK_FROBENIUS, indefinite, Matrix::Zero(2, 2)), 8.125, 0);
  x(1, 4) += 0.25;
  refused(bk_matrix_divergence(BK_LOGDET, MATRIX(rounded), MATRIX(x), &value), "a difference of 0.25");
  refused(bk_vector_divergence(BK_LOGDET, 4, indefinite.data(), indefinite.data(), &value), "x[3] is -0.5");
}

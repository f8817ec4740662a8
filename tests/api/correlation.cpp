// Nearest correlation matrices, against published distances and against CVXPY.

#include <cstdio>
#include <map>

#include "support/calls.hpp"

using namespace testing;

namespace {

const double missing = std::nan("");

Correlation problem_of(const Matrix& matrix) {
  Correlation problem;
  ok(bk_correlation_create(MATRIX(matrix), problem.out()));
  return problem;
}

Matrix solved(bk_correlation* problem, Index size, const std::string& expected = "optimal",
              const bk_options* options = nullptr) {
  bk_status status = BK_STATUS_UNSOLVED;
  ok(bk_correlation_solve(problem, options, &status));
  expect(bk_status_name(status) == expected, get(bk_correlation_summary, problem));
  Matrix result(size, size);
  ok(bk_correlation_read(problem, MATRIX(result)));
  return result;
}

void expect_valid(const Matrix& x, double floor = 1e-8, Place place = HERE_BY_DEFAULT) {
  expect(x == x.transpose() && (x.diagonal().array() == 1).all(), "it is not symmetric with a unit diagonal", place);
  expect_at_most(floor, eigenvalues(x)[0], place);
}

Matrix invalid_matrix(Index size, unsigned seed = 1) {
  Matrix matrix = Generator(seed).symmetric(size).array().sin();
  matrix.diagonal().setOnes();
  return matrix;
}

Matrix case_file(const std::string& name) { return read_csv(BREGKERN_CASES "/correlation/" + name + ".csv"); }

}  // namespace

TEST(published_distances_are_matched) {
  const std::map<std::string, double> distances{
      {"high02", 0.5277904636}, {"tec03", 0.0374166726},   {"bhwi01", 0.1505542206},   {"mmb13", 30.33235704},
      {"fing97", 0.0490780808}, {"tyda99r1", 1.404550724}, {"tyda99r2", 0.7746521502}, {"tyda99r3", 0.6722600392},
      {"beyu11", 0.0095911185}, {"usgs13", 0.0550510587}};
  for (const auto& [name, expected] : distances) {
    describe_case(name);
    const Matrix given = read_csv(data_file("correlation/" + name + ".csv"));
    Matrix result = given;
    bk_status status = BK_STATUS_UNSOLVED;
    double distance = 0;
    ok(bk_nearest_correlation(MATRIX(given), nullptr, MATRIX(result), &status, &distance));
    assert_int_equal(status, BK_STATUS_OPTIMAL);
    expect_valid(result);
    expect_near(distance, expected, 1e-6);
    expect_near((result - given).norm(), distance, 1e-12);
  }
  for (const auto& [name, expected] :
       std::map<std::string, double>{{"fing97", 0.0495157811}, {"usgs13", 0.0636980253}}) {
    const Matrix given = read_csv(data_file("correlation/" + name + ".csv"));
    const Matrix fixed = read_csv(data_file("correlation/" + name + "_fixed_pattern.csv"));
    const Correlation problem = problem_of(given);
    ok(bk_correlation_set_fixed(problem, MATRIX(fixed)));
    const Matrix result = solved(problem, given.rows());
    expect_valid(result);
    expect_near(largest((result - given).cwiseProduct(fixed)), 0, 0);
    expect_near(get(bk_correlation_distance, problem), expected, 1e-6);
    expect_near(get(bk_correlation_largest_change, problem), largest(result - given), 0);
  }
}

TEST(at_scale_the_published_distance_of_3250_banks_is_matched) {
  const std::string unpacked = "bccd16.csv";
  assert_int_equal(std::system(("gunzip -c '" + data_file("correlation/bccd16.csv.gz") + "' >" + unpacked).c_str()), 0);
  const Correlation problem = problem_of(read_csv(unpacked));
  std::remove(unpacked.c_str());
  solved(problem, 3250);
  expect_near(get(bk_correlation_distance, problem), 29.05631277, 1e-6);
}

// The cases are named by the settings that they use.
TEST(weights_bounds_floors_and_gaps_match_cvxpy) {
  for (const std::string name :
       {"variables", "entries", "bounds", "floor", "missing", "variables-entries-bounds-fixed-floor-missing"}) {
    describe_case(name);
    const auto uses = [&](const char* setting) { return name.find(setting) != std::string::npos; };
    Matrix given = case_file("given");
    if (uses("missing")) given = (case_file("missing").array() != 0).select(missing, given);
    const Correlation problem = problem_of(given);
    const Matrix variables = case_file("variables");
    const Matrix entries = case_file("entries");
    const Matrix lower = case_file("lower");
    const Matrix upper = case_file("upper");
    const Matrix fixed = case_file("fixed");
    if (uses("variables")) ok(bk_correlation_set_variable_weights(problem, variables.size(), variables.data()));
    if (uses("entries")) ok(bk_correlation_set_entry_weights(problem, MATRIX(entries)));
    if (uses("bounds")) ok(bk_correlation_set_lower_bounds(problem, MATRIX(lower)));
    if (uses("bounds")) ok(bk_correlation_set_upper_bounds(problem, MATRIX(upper)));
    if (uses("fixed")) ok(bk_correlation_set_fixed(problem, MATRIX(fixed)));
    if (uses("floor")) ok(bk_correlation_set_min_eigenvalue(problem, 0.05));
    const Matrix result = solved(problem, given.rows());
    expect_valid(result, uses("floor") ? 0.05 : 1e-8);
    expect_at_most(largest(result - case_file("answer-" + name)), 1e-3);
    if (uses("bounds")) assert_true((result.array() >= lower.array() && result.array() <= upper.array()).all());
    assert_int_equal(get(bk_correlation_missing_count, problem), given.array().isNaN().count() / 2);
  }
}

TEST(random_mixtures_of_settings_are_solved) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    describe_case("seed " + std::to_string(seed));
    Generator random(seed);
    const Index size = 2 + random.below(25);
    const Matrix root = random.normal(size, size + 2).rowwise().normalized();
    const Matrix valid = root * root.transpose();
    const auto some = [&](double share) -> Matrix {
      return (random.symmetric(size).array().abs() < share).cast<double>();
    };
    const Matrix fixed = some(seed % 2 == 0 ? 0.1 : 0);
    Matrix given =
        valid + std::pow(10, random.uniform(-2, 0)) * random.symmetric(size).cwiseProduct((1 - fixed.array()).matrix());
    given = (some(seed % 3 == 0 ? 0.3 : 0).array() > fixed.array()).select(missing, given);
    const Correlation problem = problem_of(given);
    const Matrix weights = (static_cast<double>(seed % 4) * random.symmetric(size)).array().exp();
    const Matrix lower = (some(seed % 5 < 2 ? 0.5 : 0).array() > 0).select(valid.array() - 0.01, -hard);
    ok(bk_correlation_set_fixed(problem, MATRIX(fixed)));
    ok(bk_correlation_set_entry_weights(problem, MATRIX(weights)));
    ok(bk_correlation_set_lower_bounds(problem, MATRIX(lower)));
    const Matrix result = solved(problem, size);
    expect_valid(result);
    const auto misfit = [&](const Matrix& x) {
      return given.array().isNaN().select(0, weights.array() * (x - given).array().square()).sum();
    };
    expect_at_most(misfit(result), misfit(valid) + 1e-9);
  }
}

TEST(a_valid_matrix_comes_back_unchanged) {
  const Matrix valid = solved(problem_of(invalid_matrix(70)), 70);
  const Correlation again = problem_of(valid);
  assert_true(solved(again, 70) == valid);
  assert_int_equal(get(bk_correlation_iterations, again), 0);
}

TEST(extreme_inputs_are_solved) {
  for (const Index size : {5, 70}) {
    expect_at_most(largest(solved(problem_of(-Matrix::Identity(size, size)), size) - Matrix::Identity(size, size)),
                   1e-12);
  }
  expect_valid(solved(problem_of(Matrix::Constant(1, 1, -3)), 1));
  expect_near(solved(problem_of(Matrix::Ones(80, 80)), 80)(3, 70), 1, 2e-8);
  expect_near(solved(problem_of(-Matrix::Ones(4, 4)), 4)(0, 1), -1.0 / 3, 1e-7);
  for (const double scale : {1e-9, 100.0, 1e4}) expect_valid(solved(problem_of(scale * invalid_matrix(70)), 70));
}

TEST(an_early_stop_still_gives_a_valid_matrix) {
  const Options options = make_options(BK_FROBENIUS);
  for (const Index limit : {0, 1}) {
    ok(bk_options_set_max_iterations(options, limit));
    expect_valid(solved(problem_of(invalid_matrix(90)), 90, "iteration_limit", options));
  }
}

TEST(a_covariance_keeps_its_variances_even_a_zero_one) {
  const Matrix correlations = invalid_matrix(6);
  const Vector deviations = (Vector(6) << 3, 1e-6, 0, 1e5, 0.1, 7).finished();
  const Matrix given = correlations.cwiseProduct(deviations * deviations.transpose());
  const Correlation problem = problem_of(given);
  ok(bk_correlation_set_covariance(problem, 1));
  const Matrix result = solved(problem, 6);
  assert_true(result == result.transpose() && result.diagonal() == given.diagonal() && largest(result.row(2)) == 0);
  const Labels rest{0, 1, 3, 4, 5};
  const Matrix rescaled = result(rest, rest).cwiseQuotient(deviations(rest) * deviations(rest).transpose());
  expect_at_most(largest(rescaled - solved(problem_of(correlations(rest, rest)), 5)), 1e-9);
}

TEST(impossible_fixed_entries_are_infeasible_by_name) {
  for (const double third : {-0.9, 0.61, 1.5}) {
    Matrix given = invalid_matrix(8);
    given.topLeftCorner(3, 3) << 1, 0.9, 0.9, 0.9, 1, third, 0.9, third, 1;
    Matrix fixed = Matrix::Zero(8, 8);
    fixed.topLeftCorner(3, 3).setOnes();
    const Correlation problem = problem_of(given);
    ok(bk_correlation_set_fixed(problem, MATRIX(fixed)));
    expect_valid(solved(problem, 8, "infeasible"));
    expect_contains(get(bk_correlation_summary, problem), "[1, 2]");
  }
}

LAW(a_semidefinite_input_gets_the_nearest_matrix_in_its_range) {
  Generator random(2);
  const Matrix g = random.normal(9, 5).rowwise().normalized() * (Matrix::Identity(5, 5) + 0.2 * random.normal(5, 5));
  Task task{g, {}, divergence};
  for (Index row = 0; row < 9; ++row) task.rules.push_back({Kind::entry, row, row, BK_EQUAL, 1});
  const Matrix expected = kernel_of(task, solve(task));
  Correlation problem;
  ok(bk_correlation_from_factor(make_factor(g), problem.out()));
  const Matrix result = solved(problem, 9, "optimal", make_options(divergence));
  expect_at_most(largest(result - expected), 1e-4);
  expect_near(get(bk_correlation_distance, problem), (result - g * g.transpose()).norm(), 1e-10);
  expect_near(get(bk_correlation_largest_change, problem), largest(result - g * g.transpose()), 1e-12);
  if (divergence != BK_FROBENIUS) {
    expect_at_most(largest(solved(problem_of(g * g.transpose()), 9, "optimal", make_options(divergence)) - expected),
                   1e-4);
    refused(bk_correlation_solve(problem_of(invalid_matrix(9)), make_options(divergence), nullptr), "frobenius");
    const Matrix wide = random.normal(9, 12);
    expect_valid(solved(problem_of(wide * wide.transpose()), 9, "optimal", make_options(divergence)));
  }
  ok(bk_correlation_from_factor(make_factor(random.normal(400, 3)), problem.out()));
  solved(problem, 400, "infeasible", make_options(divergence));
}

TEST(a_limit_on_the_rank_ends_at_a_local_optimum_for_a_matrix_or_its_factor) {
  Generator random(3);
  const Matrix g = random.normal(30, 6) / 2;
  const Matrix given = g * g.transpose();
  Correlation of_factor;
  ok(bk_correlation_from_factor(make_factor(g), of_factor.out()));
  const Correlation of_matrix = problem_of(given);
  for (bk_correlation* problem : std::array<bk_correlation*, 2>{of_factor, of_matrix}) {
    ok(bk_correlation_set_rank(problem, 3));
    const Matrix result = solved(problem, 30, "local_optimum");
    expect_valid(result, -1e-12);
    Factor factor;
    ok(bk_correlation_factor(problem, factor.out()));
    const Matrix f = rows_of(factor);
    assert_int_equal(f.cols(), 3);
    expect_at_most(largest(f * f.transpose() - result), 1e-14);
    for (int trial = 0; trial < 50; ++trial) {
      const Matrix near = (f + 1e-3 * random.normal(30, 3)).rowwise().normalized();
      expect_at_most((result - given).norm(), (near * near.transpose() - given).norm());
    }
  }
  const Correlation spread = problem_of(Matrix::Identity(6, 6));  // The best is a tight frame.
  ok(bk_correlation_set_rank(spread, 2));
  expect_near(solved(spread, 6, "local_optimum").squaredNorm(), 36.0 / 2, 1e-8);
}

TEST(settings_that_do_not_fit_are_refused) {
  Matrix given = invalid_matrix(4);
  const Matrix ones = Matrix::Ones(4, 4);
  const Correlation problem = problem_of(given);
  refused(bk_correlation_read(problem, MATRIX(given)), "no result");
  refused(bk_correlation_set_fixed(problem, ones.data(), 3, 3, 1, 3), "the matrix is 4 x 4");
  refused(bk_correlation_set_entry_weights(problem, MATRIX(given)), "cannot be negative");
  refused(bk_correlation_set_min_eigenvalue(problem, 1), "min_eigenvalue is 1");
  ok(bk_correlation_set_rank(problem, 2));
  refused(bk_correlation_solve(problem, make_options(BK_LOGDET), nullptr), "only with the frobenius");
  ok(bk_correlation_set_fixed(problem, MATRIX(ones)));
  refused(bk_correlation_solve(problem, nullptr, nullptr), "does not combine");
  Correlation other;
  given(0, 1) = missing;
  refused(bk_correlation_create(MATRIX(given), other.out()), "must be symmetric");
  given(0, 1) = hard;
  refused(bk_correlation_create(MATRIX(given), other.out()), "data[0, 1] is inf");
}

// Every kind of constraint under every divergence.

#include "support/calls.hpp"

using namespace testing;

namespace {

Outcome solve_with(const Task& task, const bk_constraints* set) {
  Solver solver;
  ok(bk_solver_create(make_factor(task.g), set, make_options(task.divergence), solver.out()));
  return solve(solver);
}

// Standardises the digits, learns from labels or from triplets drawn by them, and scores the clusters.
double score_on_digits(const Matrix& table, bk_divergence divergence, bool triplets) {
  const Labels labels(table.col(16).begin(), table.col(16).end());
  Factor factor;
  ok(bk_factor_standardize(table.data(), table.rows(), 16, 1, table.rows(), nullptr, factor.out()));
  const Constraints set = make_constraints({});
  if (!triplets) ok(bk_constraints_add_labels(set, factor, table.rows(), labels.data(), 0, 1, nullptr));
  for (Generator random(1); triplets && get(bk_constraints_count, set) < 1000;) {
    const Labels rows{random.below(table.rows()), random.below(table.rows()), random.below(table.rows())};
    if (labels[rows[0]] != labels[rows[1]] || labels[rows[0]] == labels[rows[2]]) continue;
    ok(bk_constraints_add_triplets(set, factor, 1, rows.data(), &rows[1], &rows[2], nullptr, 1));
  }
  Solver solver;
  ok(bk_solver_create(factor, set, make_options(divergence), solver.out()));
  assert_string_equal(solve(solver).status.c_str(), "optimal");
  ok(bk_solver_factor(solver, factor.out()));
  return nmi(labels, cluster(factor, 3));
}

}  // namespace

LAW(projections_solve_mixtures_of_all_kinds_hard_and_soft) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    describe_case("seed " + std::to_string(seed));
    Generator random(seed);
    const Index columns = seed % 8 == 0 ? 20 : 1 + random.below(7);
    Task task = random.planted_task(divergence, random.normal(25, columns), 1 + random.below(20), 0.1);
    for (Rule& rule : task.rules) {
      if (random.below(3) == 0 && columns > 1) continue;
      rule.weight = comparable_weight(task, rule, random.uniform(0.1, 5));
      rule.bound *= random.uniform(0.5, 1.5);
    }
    const Settings settings{seed % 2 == 0 ? BK_METHOD_CYCLIC : BK_METHOD_SHUFFLED};
    expect_optimal(task, solve(task, settings));
  }
}

LAW(sparse_and_low_rank_forms_equal_their_dense_matrix) {
  Generator random(1);
  Task task{random.normal(300, 6), {}, divergence};
  const Labels i{3, 299, 3, 7, 3};
  const Labels j{7, 299, 7, 3, 40};
  const Vector values = random.normal(5, 1);
  Matrix sparse = Matrix::Zero(300, 300);
  for (int at = 0; at < 5; ++at) sparse(i[at], j[at]) += values[at];
  const Matrix vectors = random.normal(300, 3);
  const Eigen::Vector3d scales(2, -1, 0.5);
  task.rules = {{Kind::matrix, 0, 0, BK_EQUAL, 1.5, 2, 0, (sparse + sparse.transpose()) / 2},
                {Kind::matrix, 0, 0, BK_AT_MOST, 0, hard, 0, vectors * scales.asDiagonal() * vectors.transpose()}};
  const Constraints set = make_constraints({});
  ok(bk_constraints_add_sparse(set, 5, i.data(), j.data(), values.data(), BK_EQUAL, 1.5, 2));
  ok(bk_constraints_add_vectors(set, MATRIX(vectors), scales.data(), BK_AT_MOST, 0, hard));
  const Outcome outcome = solve_with(task, set);
  assert_true(outcome.y[0] != 0 && outcome.y[1] != 0);
  expect_optimal(task, outcome);
}

LAW(relative_weights_scale_with_the_median_eigenvalue_and_the_bound) {
  Task task{3 * Generator(2).normal(40, 4), {}, divergence};
  const Factor factor = make_factor(task.g);
  const Labels i{0, 1, 2, 3};
  const Labels j{4, 5, 6, 7};
  const Labels k{8, 9, 10, 11};
  const std::array<int32_t, 4> similar{1, 0, 1, 0};
  const Constraints set = make_constraints({});
  ok(bk_constraints_add_pairs(set, factor, 4, i.data(), j.data(), similar.data(), 2));
  ok(bk_constraints_add_triplets(set, factor, 4, i.data(), k.data(), j.data(), nullptr, 0.5));
  task.rules = rules_of(set);
  assert_true(task.rules[0].bound < -task.rules[4].bound && -task.rules[4].bound < task.rules[1].bound);
  for (Rule& rule : task.rules) rule.weight *= std::pow(median_eigenvalue(task.g) / std::abs(rule.bound), divergence);
  expect_optimal(task, solve_with(task, set));
}

LAW(degenerate_triplets_and_entries_are_settled_by_their_sign) {
  Task task{Generator(3).normal(8, 3), {}, divergence};
  task.g.row(7) = -2 * task.g.row(6);
  task.rules = {{Kind::triplet, 0, 1, BK_AT_MOST, -1, 1, 1}, {Kind::triplet, 2, 2, BK_AT_MOST, -30, hard, 3}};
  Solver solver = make_solver(task);
  assert_string_equal(solve(solver).status.c_str(), "optimal");
  assert_int_equal(get(bk_solver_set_aside_count, solver), 1);
  for (const Rule& impossible :
       {Rule{Kind::entry, 6, 7, BK_AT_LEAST, 1}, Rule{Kind::entry, 5, 5, BK_EQUAL, -1},
        Rule{Kind::triplet, 0, 1, BK_AT_MOST, -1, hard, 0}, Rule{Kind::trace, 0, 0, BK_AT_MOST, -1}}) {
    solver = make_solver({task.g, {task.rules[1], impossible}, divergence});
    assert_string_equal(solve(solver).status.c_str(), "infeasible");
    assert_true(conflicts_of(solver) == Labels{1});
  }
}

LAW(labels_and_triplets_lift_clustering_of_real_digits) {
  const Matrix all = read_csv(data_file("pendigits.csv"));
  std::vector<Index> chosen;
  for (Index row = 0; row < all.rows(); ++row) {
    if (all(row, 16) == 3 || all(row, 16) >= 8) chosen.push_back(row);
  }
  for (const Matrix& table : {read_csv(data_file("digits317.csv")), Matrix(all(chosen, Eigen::all))}) {
    for (const bool triplets : {false, true}) expect_at_most(0.85, score_on_digits(table, divergence, triplets));
  }
}

TEST(the_von_neumann_root_finder_needs_at_most_four_evaluations) {
  for (const double weight : {1.0, hard}) {
    Task task = Generator(4).pair_task(60, 12, weight == hard ? 15 : 300, weight);
    task.divergence = BK_VON_NEUMANN;
    for (Rule& rule : task.rules) rule.weight = comparable_weight(task, rule, weight);
    const Solver solver = make_solver(task, {BK_METHOD_SHUFFLED});
    expect_optimal(task, solve(solver));
    expect_near(get(bk_solver_mean_evaluations, solver), 3, 1);
  }
}

TEST(matrices_that_do_not_fit_are_refused) {
  const Constraints set = make_constraints({});
  const Matrix lopsided = (Matrix(2, 2) << 1, 2, 3, 4).finished();
  refused(bk_constraints_add_matrix(set, MATRIX(lopsided), BK_EQUAL, 1, hard), "must be symmetric");
  const Labels rows{0, 9};
  const Eigen::Vector2d values(1, std::nan(""));
  refused(bk_constraints_add_sparse(set, 2, rows.data(), rows.data(), values.data(), BK_EQUAL, 1, 1),
          "values[1] is NaN");
  refused(bk_constraints_add_trace(set, BK_EQUAL, 1, 0), "weight is 0");
  ok(bk_constraints_add_vectors(set, MATRIX(lopsided), nullptr, BK_EQUAL, 1, hard));
  Solver solver;
  refused(bk_solver_create(make_factor(Matrix::Ones(3, 1)), set, nullptr, solver.out()), "has 2 rows");
  ok(bk_constraints_add_sparse(set, 2, rows.data(), rows.data(), lopsided.data(), BK_EQUAL, 1, 1));
  refused(bk_solver_create(make_factor(lopsided), set, nullptr, solver.out()), "needs row 9");
}

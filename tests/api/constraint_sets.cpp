// Building constraint sets: by hand, from pairs and from labels.

#include <algorithm>
#include <set>

#include "support/calls.hpp"

using namespace testing;

namespace {

std::vector<Rule> from_labels(const Matrix& g, const Labels& labels, Index pairs = 0) {
  const Constraints set = make_constraints({});
  ok(bk_constraints_add_labels(set, make_factor(g), g.rows(), labels.data(), pairs, 1, nullptr));
  std::vector<Rule> rules = rules_of(set);
  std::set<std::pair<Index, Index>> seen;
  for (const Rule& rule : rules) {
    assert_true(rule.i != rule.j && labels[rule.i] >= 0 && labels[rule.j] >= 0 && rule.bound > 0);
    assert_int_equal(rule.relation, labels[rule.i] == labels[rule.j] ? BK_AT_MOST : BK_AT_LEAST);
    assert_true(seen.insert(std::minmax(rule.i, rule.j)).second);
  }
  return rules;
}

Index similar_count(const std::vector<Rule>& rules) {
  return std::count_if(rules.begin(), rules.end(), [](const Rule& rule) { return rule.relation == BK_AT_MOST; });
}

Labels cycling(Index rows, Index classes) {
  Labels labels(rows);
  for (Index row = 0; row < rows; ++row) labels[row] = 1000 * (row % classes);
  return labels;
}

}  // namespace

TEST(a_bad_element_is_named_and_nothing_is_added) {
  const Constraints set = make_constraints({distance(0, 1, BK_EQUAL, 1)});
  const auto add_after_a_good_one = [&](const Rule& rule) {
    const Labels i{0, rule.i};
    const Labels j{1, rule.j};
    const std::array relations{bk_relation{BK_EQUAL}, rule.relation};
    const std::array bounds{1.0, rule.bound};
    const std::array weights{1.0, rule.weight};
    return bk_constraints_add_distances(set, 2, i.data(), j.data(), relations.data(), bounds.data(), weights.data());
  };
  refused(add_after_a_good_one(distance(-1, 1, BK_EQUAL, 1)), "i[1] is -1");
  refused(add_after_a_good_one(distance(0, INT64_MAX, BK_EQUAL, 1)), "j[1] is");
  refused(add_after_a_good_one(distance(0, 1, 5, 1)), "relations[1] is 5");
  refused(add_after_a_good_one(distance(0, 1, BK_EQUAL, -2)), "bounds[1] is -2");
  refused(add_after_a_good_one(distance(0, 1, BK_EQUAL, hard)), "bounds[1] is inf");
  refused(add_after_a_good_one(distance(0, 1, BK_EQUAL, std::nan(""))), "bounds[1] is NaN");
  for (const double weight : {0.0, -1.0, -hard, std::nan("")}) {
    refused(add_after_a_good_one(distance(0, 1, BK_EQUAL, 1, weight)), "weights[1] is");
  }
  assert_int_equal(get(bk_constraints_count, set), 1);
}

TEST(a_row_beyond_the_factor_is_named_and_the_solver_is_unchanged) {
  const Task task = Generator(1).pair_task(10, 3, 20, 1);
  const Solver solver = make_solver(task);
  const Outcome before = solve(solver);
  refused(bk_solver_add_constraints(solver, make_constraints({distance(0, 10, BK_EQUAL, 1)})), "needs row 10");
  const Outcome after = outcome_of(solver);
  assert_true(after.status == "optimal" && after.b == before.b && after.y == before.y);
}

TEST(appending_keeps_the_order_and_does_not_reach_a_solver) {
  const Task task = Generator(2).pair_task(10, 3, 5, 1);
  const Constraints set = make_constraints(task.rules);
  Solver solver;
  ok(bk_solver_create(make_factor(task.g), set, nullptr, solver.out()));
  ok(bk_constraints_append(set, set));
  const std::vector<Rule> doubled = rules_of(set);
  assert_int_equal(doubled.size(), 10);
  for (std::size_t at = 0; at < 10; ++at) assert_true(doubled[at].bound == task.rules[at % 5].bound);
  expect_optimal(task, solve(solver));
}

TEST(pairs_are_bounded_by_the_5th_and_95th_percentiles) {
  const Matrix g = Generator(3).normal(200, 4);
  const Constraints set = make_constraints({});
  const Labels i{0, 2};
  const Labels j{1, 3};
  const std::array<int32_t, 2> similar{7, 0};
  ok(bk_constraints_add_pairs(set, make_factor(g), 2, i.data(), j.data(), similar.data(), 2.5));
  for (const Rule& rule : rules_of(set)) {
    double beyond = 0;
    for (Index row = 0; row < 200; ++row) {
      const Vector distances = (g.topRows(row).rowwise() - g.row(row)).rowwise().squaredNorm();
      beyond += static_cast<double>((rule.relation * (distances.array() - rule.bound) < 0).count());
    }
    expect_near(beyond / 19'900, 0.05, 0.015);
    assert_true(rule.weight == 2.5 && rule.relation == (rule.i == 0 ? BK_AT_MOST : BK_AT_LEAST));
  }
}

TEST(labels_give_the_default_number_of_pairs_half_of_them_similar) {
  for (const auto& [classes, columns, expected] : {std::tuple(3, 4, 1000), {10, 4, 2000}, {3, 80, 1600}}) {
    const auto rules = from_labels(Generator(4).normal(400, columns), cycling(400, classes));
    assert_int_equal(rules.size(), expected);
    assert_int_equal(similar_count(rules), expected / 2);
  }
}

TEST(labels_use_the_pairs_that_exist) {
  const Matrix g = Generator(5).normal(6, 2);
  assert_int_equal(from_labels(g, {4, 4, 4, 4, 4, 4}).size(), 15);
  assert_int_equal(similar_count(from_labels(g, {0, 1, 2, 3, 4, 5})), 0);
  assert_int_equal(from_labels(g, {0, -1, 0, 7, -3, 0}, INT64_MAX).size(), 6);
  assert_int_equal(similar_count(from_labels(g, {0, 0, 1, 2, 3, 4}, 8)), 1);
  const Labels unlabelled{-1, -1, 3, -1, -1, -1};
  refused(bk_constraints_add_labels(make_constraints({}), make_factor(g), 6, unlabelled.data(), 0, 1, nullptr),
          "1 labelled rows");
}

TEST(automatic_bounds_are_positive_when_nearly_all_distances_are_zero) {
  Matrix g = Matrix::Zero(65'000, 2);
  g(40'000, 1) = 3;
  for (const Rule& rule : from_labels(g, cycling(65'000, 2))) {
    expect_near(rule.bound, rule.relation == BK_AT_MOST ? 4.5 : 18, 0);
  }
}

TEST(labels_lift_clustering_of_real_digits) {
  const Matrix table = read_csv(data_file("digits317.csv"));
  const Labels labels(table.col(16).begin(), table.col(16).end());
  Solver solver;
  ok(bk_learn_from_labels(table.data(), 317, 16, 1, 317, labels.data(), nullptr, solver.out()));
  Factor before;
  Factor after;
  Model model;
  ok(bk_solver_initial_factor(solver, before.out()));
  ok(bk_solver_factor(solver, after.out()));
  ok(bk_solver_model(solver, model.out()));
  assert_int_equal(get(bk_solver_status, solver), BK_STATUS_OPTIMAL);
  expect_at_most(nmi(labels, cluster(before, 3)), 0.6);
  expect_at_most(0.95, nmi(labels, cluster(after, 3)));
  expect_at_most(largest(transform(model, table.leftCols(16)) - rows_of(after)), 1e-12);
}

#include <algorithm>

#include "support/calls.hpp"

using namespace testing;

TEST(neighbours_are_exactly_those_of_a_full_sort) {
  for (unsigned seed = 0; seed < 32; ++seed) {
    describe_case("seed " + std::to_string(seed));
    Generator random(seed);
    const bool by_tree = seed < 4;
    Matrix points = random.normal(by_tree ? 2100 : 20 + random.below(400), by_tree ? 3 : 1 + random.below(40));
    if (seed % 4 == 1) points = points.array().round();  // Many ties.
    if (seed % 4 == 2) points.topRows(10).array() += 1e9;
    if (seed % 4 == 3) points *= 1e-30;
    const bool own = seed < 16 && seed % 3 != 0;
    const Index asked = seed < 16 ? points.rows() : 1 + seed % 7;  // A few are measured against every row.
    const Matrix queries = own ? points : Matrix(points.colwise().reverse().topRows(asked) * 2);
    Factor factor = make_factor(points);
    if (seed % 5 < 2) ok(bk_factor_borrow(MATRIX(points), factor.out()));
    const Index k = 1 + random.below(12);
    Labels rows(k * queries.rows());
    Vector distances(rows.size());
    ok(bk_neighbors(factor, own ? Factor() : make_factor(queries), k, nullptr, distances.size(), rows.data(),
                    distances.data()));
    for (Index query = 0; query < queries.rows(); query += by_tree ? 50 : 3) {
      std::vector<std::pair<double, Index>> all;
      for (Index row = 0; row < points.rows(); ++row) {
        if (!own || row != query) all.emplace_back((points.row(row) - queries.row(query)).squaredNorm(), row);
      }
      std::sort(all.begin(), all.end());
      for (Index at = 0; at < k; ++at) {
        expect_near(distances[query * k + at], all[at].first, 1e-14 * all[at].first);
        if (seed % 4 != 2) assert_int_equal(rows[query * k + at], all[at].second);
      }
    }
  }
}

TEST(votes_skip_unlabelled_rows_and_ties_go_to_the_nearest) {
  const Factor line = make_factor(Eigen::Vector<double, 6>(0, 1, 2.1, 3.3, 4.6, 10));
  const Labels labels{7, -1, 3, 3, 7, 5};
  const auto classes = [&](const bk_factor* queries, Index k) {
    Labels result(queries == nullptr ? 6 : 2);
    ok(bk_classify(line, 6, labels.data(), queries, k, nullptr, static_cast<Index>(result.size()), result.data()));
    return result;
  };
  const Factor queries = make_factor(Eigen::Vector2d(0.9, 9));
  assert_true(classes(queries, 2) == (Labels{7, 5}) && classes(queries, 3) == (Labels{3, 5}));
  assert_true(classes(nullptr, 1) == (Labels{3, 7, 3, 3, 3, 7}));
  Labels room(6);
  refused(bk_classify(line, 6, labels.data(), nullptr, 5, nullptr, 6, room.data()), "only 4 labelled rows");
  refused(bk_neighbors(line, make_factor(Matrix::Ones(6, 2)), 1, nullptr, 6, room.data(), nullptr),
          "queries has 2 columns");
}

TEST(the_threshold_has_the_best_balanced_accuracy) {
  const Factor line = make_factor(Vector::LinSpaced(8, 0, 7));
  const Labels i(7, 0);
  const Labels j{1, 2, 3, 4, 5, 6, 7};
  const std::array<int32_t, 7> similar{1, 0, 1, 0, 0, 0, 0};
  double accuracy = 0;
  double threshold = 0;
  ok(bk_pair_threshold(line, 7, i.data(), j.data(), similar.data(), nullptr, &accuracy, &threshold));
  expect_near(threshold, 12.5, 0);
  expect_near(accuracy, 0.9, 1e-15);
  Vector scores(7);
  ok(bk_pair_scores(line, 7, i.data(), j.data(), threshold, nullptr, scores.data()));
  expect_near(scores[3], -3.5 / 28.5, 1e-15);
  refused(bk_pair_threshold(line, 1, i.data(), j.data(), similar.data(), nullptr, nullptr, &threshold), "some of each");
}

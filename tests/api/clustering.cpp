#include <set>

#include "support/calls.hpp"

using namespace testing;

TEST(kmeans_finds_separate_groups_however_far_from_the_origin) {
  Generator random(1);
  const Matrix centres = 20 * random.normal(7, 3);
  Matrix points = random.normal(700, 3);
  Labels truth(700);
  for (Index row = 0; row < 700; ++row) points.row(row) += centres.row(truth[row] = row % 7);
  for (const double shift : {0.0, 1e10})
    expect_near(nmi(truth, cluster(make_factor(points.array() + shift), 7)), 1, 1e-12);
}

TEST(kmeans_ends_with_every_row_nearest_its_own_mean_and_no_cluster_empty) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Generator random(seed);
    const Index rows = 30 + random.below(600);
    const Index clusters = 1 + random.below(25);
    const Matrix points = random.normal(rows, 2 + random.below(20));
    Clustering clustering;
    ok(bk_kmeans(make_factor(points), clusters, 1, make_options(BK_LOGDET, {BK_METHOD_AUTO, 1e-6, 2}),
                 clustering.out()));
    Labels labels(rows);
    ok(bk_clustering_labels(clustering, rows, labels.data()));
    Matrix membership = Matrix::Zero(clusters, rows);
    for (Index row = 0; row < rows; ++row) membership(labels[row], row) = 1;
    const Matrix means = membership.rowwise().sum().cwiseInverse().asDiagonal() * membership * points;
    double inertia = 0;
    for (Index row = 0; row < rows; ++row) {
      const Vector distances = (means.rowwise() - points.row(row)).rowwise().squaredNorm();
      expect_at_most(distances[labels[row]], distances.minCoeff() + 1e-9);
      inertia += distances[labels[row]];
    }
    expect_near(get(bk_clustering_inertia, clustering), inertia, 1e-9 * inertia);
  }
}

TEST(too_few_distinct_points_are_reported) {
  const Factor factor = make_factor(Eigen::Vector<double, 6>(1, 1, 1, 5, 5, 5));
  Clustering clustering;
  refused(bk_kmeans(factor, 3, 10, nullptr, clustering.out()), "only 2 distinct rows");
  const Options hurried = make_options();
  ok(bk_options_set_time_limit(hurried, 0));
  refused(bk_kmeans(factor, 3, 10, hurried, clustering.out()), "only 2 distinct rows");
  refused(bk_kmeans(factor, 7, 10, nullptr, clustering.out()), "clusters is 7");
  refused(bk_kmeans(factor, 2, 0, nullptr, clustering.out()), "restarts is 0");
}

TEST(nmi_matches_its_formula) {
  expect_near(nmi({0, 0, 1, 1}, {9, 9, 4, 4}), 1, 1e-15);
  expect_near(nmi({0, 0, 1, 1}, {0, 1, 0, 1}), 0, 1e-15);
  expect_near(nmi({0, 0, 1, 1, -1}, {0, 0, 1, 2, 0}), 2.0 / (1 + 1.5), 1e-15);  // In bits: I = 1, H = 1 and 1.5.
  expect_near(nmi({3, 3}, {5, 5}), 1, 0);
}

TEST(kmeans_from_given_centres_follows_lloyds_iterates) {
  Generator random(2);
  Matrix points = random.normal(1500, 7);
  points.topRows(700).array() += 1e5;  // Single precision cannot tell these apart.
  Matrix centres = points(Eigen::seqN(0, 19, 70), Eigen::all);
  Clustering clustering;
  ok(bk_kmeans_from_centers(make_factor(points), MATRIX(centres), nullptr, clustering.out()));
  Labels labels(1500);
  for (Matrix previous; previous.size() == 0 || previous != centres;) {
    Matrix membership = Matrix::Zero(19, 1500);
    for (Index row = 0; row < 1500; ++row) {
      (centres.rowwise() - points.row(row)).rowwise().squaredNorm().minCoeff(&labels[row]);
      membership(labels[row], row) = 1;
    }
    previous = centres;
    centres = membership.rowwise().sum().cwiseInverse().asDiagonal() * (membership * points);
  }
  Factor found;
  ok(bk_clustering_centers(clustering, found.out()));
  expect_at_most(largest(rows_of(found) - centres), 1e-7);
  Labels assigned(1500);
  ok(bk_clustering_assign(clustering, make_factor(points), nullptr, 1500, assigned.data()));
  assert_true(assigned == labels);
}

TEST(an_empty_cluster_is_reseeded) {
  const Matrix centres = Eigen::Vector3d(0, 1e6, 1e6);
  Clustering clustering;
  ok(bk_kmeans_from_centers(make_factor(Eigen::Vector<double, 6>(0, 1, 10, 11, 30, 31)), MATRIX(centres), nullptr,
                            clustering.out()));
  Labels labels(6);
  ok(bk_clustering_labels(clustering, 6, labels.data()));
  assert_int_equal(std::set(labels.begin(), labels.end()).size(), 3);
}

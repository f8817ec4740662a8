#include <algorithm>
#include <numeric>

#include "support/calls.hpp"

using namespace testing;

namespace {

constexpr double pi = 3.141592653589793;

enum class Shape { roll, s_curve, roll_with_hole };

struct Sheet {
  Sheet(Shape shape, Index size, unsigned seed = 1) : points(size, 3), along(size) {
    Generator random(seed);
    for (Index row = 0; row < size;) {
      const double t = along[row] =
          3 * pi * (shape == Shape::s_curve ? random.uniform(-0.5, 0.5) : random.uniform(0.5, 1.5));
      const double height = random.uniform();
      points.row(row) << t * std::cos(t), 21 * height, t * std::sin(t);
      if (shape == Shape::s_curve) points.row(row) << std::sin(t), 2 * height, std::copysign(1 - std::cos(t), -t);
      row +=
          shape == Shape::roll_with_hole && std::abs(t - 3 * pi) < pi / 2 && std::abs(height - 0.5) < 1.0 / 6 ? 0 : 1;
    }
  }

  Matrix points;
  Vector along;
};

Vector centred_ranks(const Vector& values) {
  std::vector<Index> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](Index a, Index b) { return values[a] < values[b]; });
  Vector ranks(values.size());
  ranks(order) = Vector::LinSpaced(values.size(), -1, 1);
  return ranks.normalized();
}

Matrix unfolded(const Matrix& points, Unfolding& unfolding, Index neighbors = 8, Index dimension = 2) {
  ok(bk_unfold(make_factor(points), neighbors, dimension, nullptr, unfolding.out()));
  assert_string_equal(bk_status_name(get(bk_unfolding_status, unfolding)), "optimal");
  Factor embedding;
  ok(bk_unfolding_embedding(unfolding, embedding.out()));
  return rows_of(embedding);
}

double median_distortion(const Matrix& points, const Matrix& embedding) {
  Labels nearest(8 * points.rows());
  ok(bk_neighbors(make_factor(points), nullptr, 8, nullptr, 8 * points.rows(), nearest.data(), nullptr));
  std::vector<double> changes;
  for (Index at = 0; at < 8 * points.rows(); ++at) {
    const auto length = [&](const Matrix& rows) { return (rows.row(at / 8) - rows.row(nearest[at])).norm(); };
    changes.push_back(std::abs(length(embedding) / length(points) - 1));
  }
  std::sort(changes.begin(), changes.end());
  return changes[changes.size() / 2];
}

}  // namespace

TEST(at_scale_rolls_and_curves_come_out_flat_and_to_scale) {
  for (const Shape shape : {Shape::roll, Shape::s_curve, Shape::roll_with_hole}) {
    const Sheet sheet(shape, 5000);
    Unfolding unfolding;
    const Matrix embedding = unfolded(sheet.points, unfolding);
    Vector spectrum(get(bk_unfolding_eigenvalue_count, unfolding));
    ok(bk_unfolding_eigenvalues(unfolding, spectrum.size(), spectrum.data()));
    expect_at_most(0.99, std::abs(centred_ranks(embedding.col(0)).dot(centred_ranks(sheet.along))));
    expect_at_most(0.95, embedding.squaredNorm() / spectrum.sum());
    expect_at_most(median_distortion(sheet.points, embedding), 0.05);
    expect_near(get(bk_unfolding_distortion, unfolding), median_distortion(sheet.points, embedding), 0.005);
    assert_int_equal(get(bk_unfolding_pieces, unfolding), 1);
  }
}

TEST(a_few_points_on_an_arc_straighten_in_any_units) {
  for (const double scale : {1e-9, 1.0, 1e9}) {
    Matrix arc(40, 2);
    const Eigen::ArrayXd angles = Eigen::ArrayXd::LinSpaced(40, 0, 4);
    arc << scale * angles.cos(), scale * angles.sin();
    Unfolding unfolding;
    const Matrix line = unfolded(arc, unfolding, 2, 1);
    expect_near((line.maxCoeff() - line.minCoeff()) / scale, 4, 0.1);
  }
}

TEST(pieces_and_outliers_are_joined_and_reported_and_duplicates_land_together) {
  const Matrix sheet = Sheet(Shape::s_curve, 600).points;
  Matrix points(1204, 3);
  points << sheet, sheet.array() + 20, sheet.topRows(3), Eigen::RowVector3d(-300, 0, 0);
  Unfolding unfolding;
  const Matrix embedding = unfolded(points, unfolding);
  assert_int_equal(get(bk_unfolding_pieces, unfolding), 2);
  assert_true(embedding.allFinite() && embedding.topRows(3) == embedding.middleRows(1200, 3));
  const Vector first = embedding.col(0) * std::copysign(1, -embedding(1203, 0));  // The outlier, then each piece.
  assert_true(first[1203] < first.head(600).minCoeff() &&
              first.head(600).maxCoeff() < first.segment(600, 600).minCoeff());
  refused(bk_unfold(make_factor(Matrix::Ones(5, 2)), 2, 1, nullptr, unfolding.out()), "1 distinct row");
}

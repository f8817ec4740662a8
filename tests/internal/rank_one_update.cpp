// The secular equation and the multipole product, against the matrix they diagonalise and against each other.

#include "linalg/rank_one_update.hpp"

#include <map>

#include "linalg/decompositions.hpp"
#include "linalg/random.hpp"
#include "support/harness.hpp"

using namespace bregkern;
using namespace testing;

namespace {

using Spectrum = double (*)(double place, double noise);  // Both in [0, 1).

const std::map<std::string, Spectrum>& spectra() {
  static const std::map<std::string, Spectrum> all{
      {"uniform", [](double, double noise) { return 2 * noise - 1; }},
      {"identity", [](double, double) { return 1.0; }},
      {"repeated", [](double place, double noise) { return noise < 0.3 ? std::floor(5 * place) : 5 * place; }},
      {"clustered", [](double place, double noise) { return std::floor(3 * place) + 1e-10 * noise; }},
      {"nested clusters", [](double place, double noise) { return 1 + std::pow(10, -13 * place) * (1 + noise / 9); }},
      {"widely spread", [](double place, double) { return std::pow(10, 16 * place - 8); }},
      {"one outlier", [](double place, double noise) { return place == 0 ? -1e6 : noise; }}};
  return all;
}

Vector draw(Index size, Random& random, Spectrum spectrum) {
  Vector values(size);
  for (Index at = 0; at < size; ++at) values[at] = spectrum(work(at) / work(size), random.uniform());
  return values;
}

double largest(const Matrix& matrix) { return matrix.cwiseAbs().maxCoeff<Eigen::PropagateNaN>(); }

double orthogonality_defect(const Matrix& u) {
  return largest(u.transpose() * u - Matrix::Identity(u.cols(), u.cols()));
}

void check_update(const Vector& diagonal, const Vector& z, double weight, Team& team) {
  Matrix matrix = weight * z * z.transpose();
  matrix.diagonal() += diagonal;
  const double norm = largest(diagonal) + std::abs(weight) * z.squaredNorm();
  const RankOneUpdate update(diagonal, z, weight, team);
  Matrix dense = Matrix::Identity(z.size(), z.size());
  Matrix fast = dense;
  update.apply(dense, team, ProductMethod::dense);
  update.apply(fast, team, ProductMethod::multipole);
  expect_at_most(largest(dense - fast), 1e-13);
  expect_at_most(orthogonality_defect(fast), 1e-13);
  expect_at_most(largest(matrix * dense - dense * update.values().asDiagonal()), 1e-13 * norm);
}

}  // namespace

TEST(an_update_diagonalises_its_matrix_by_either_product) {
  Random random(1);
  Team team(2);
  for (const auto& [name, spectrum] : spectra()) {
    for (const Index size : {1, 2, 3, 17, 49, 130, 411}) {
      for (const double weight : {1.0, -1e-3, 1e7, -1e-12, 0.0}) {
        describe_case(name + ", r = " + std::to_string(size) + ", weight " + std::to_string(weight));
        Vector z = draw(size, random, spectra().at("uniform"));
        for (Index at = 2; at < size; at += 5) z[at] *= at % 2 == 0 ? 0 : std::pow(10, -18 * random.uniform());
        check_update(draw(size, random, spectrum), z, weight, team);
      }
    }
  }
}

TEST(at_scale_eigenvectors_stay_orthogonal_and_true_over_10000_updates) {
  constexpr Index size = 104;  // Enough for a far field.
  for (const ProductMethod method : {ProductMethod::dense, ProductMethod::multipole}) {
    Random random(2);
    Team team(1);
    Eigensystem tracked{Vector::Zero(size), Matrix::Identity(size, size)};
    Matrix matrix = Matrix::Zero(size, size);
    for (int step = 0; step < 10'000; ++step) {
      const Vector v = draw(size, random, spectra().at("uniform"));
      const double weight = (random.uniform() - 0.5) / size;
      matrix.noalias() += weight * v * v.transpose();
      const RankOneUpdate update(tracked.values, tracked.vectors.transpose() * v, weight, team);
      update.apply(tracked.vectors, team, method);
      tracked.values = update.values();
    }
    expect_at_most(orthogonality_defect(tracked.vectors), 1e-12);
    expect_at_most(largest(matrix * tracked.vectors - tracked.vectors * tracked.values.asDiagonal()), 1e-11);
  }
}

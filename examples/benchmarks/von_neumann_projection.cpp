// Times single von Neumann projections with each way of updating the eigenvectors, which the C API does not offer.
// For each rank given, prints: rank, seconds by the dense product, seconds by the multipole method, evaluations.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>

#include "divergence/von_neumann_projector.hpp"
#include "linalg/random.hpp"

using namespace bregkern;

namespace {

// Hard equalities, each about twice its present value, and a prior with distinct eigenvalues so that nothing deflates.
Problem random_problem(Index rank, Index count) {
  Random random(1);
  const auto noise = [&] { return 2 * random.uniform() - 1; };
  Problem problem{&von_neumann(), exponentials(2 * Vector::NullaryExpr(rank, noise)), Terms(rank), {}};
  for (Index at = 0; at < count; ++at) {
    auto vector = problem.terms.allocate(1);
    vector = Vector::NullaryExpr(rank, noise);
    problem.terms.add(vector.data(), problem.terms.zero(), 0.5 / problem.prior.dot(vector.col(0).cwiseAbs2()));
    problem.terms.end_constraint();
    problem.bounds.push_back({1, 0, Relation::equal, Generator::entropy, false});
  }
  return problem;
}

double median_seconds(const Problem& problem, ProductMethod method, Residuals& residuals) {
  Team team(1);
  VonNeumannProjector projector(problem, 1e-6, method);
  const Index rank = problem.dimension();
  projector.restart({{}, 0, {problem.prior.array().log(), Matrix::Identity(rank, rank)}}, team);
  Vector multipliers = Vector::Zero(problem.size());
  std::vector<double> seconds;
  for (std::int32_t constraint = 0; constraint < problem.size(); ++constraint) {
    const auto start = std::chrono::steady_clock::now();
    projector.project(&constraint, 1, multipliers, residuals, team);
    seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2];
}

}  // namespace

int main(int argc, char** argv) {
  for (int at = 1; at < argc; ++at) {
    const Index rank = std::stol(argv[at]);
    const Problem problem = random_problem(rank, rank > 1000 ? 7 : 41);
    Residuals residuals;
    const double dense = median_seconds(problem, ProductMethod::dense, residuals);
    const double multipole = median_seconds(problem, ProductMethod::multipole, residuals);
    std::printf("%td %g %g %g\n", rank, dense, multipole,
                work(residuals.searches.evaluations) / work(residuals.searches.count));
  }
}

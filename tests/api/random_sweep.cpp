// Random problems whose verdict is known by construction. BREGKERN_SWEEP sets how many.

#include <cstdlib>
#include <map>

#include "support/calls.hpp"

using namespace testing;

namespace {

enum class Nature { feasible, barely_feasible, infeasible };

// K0 has a condition number of up to 1e8, along the columns or at an angle to them, and some columns are dependent.
Matrix random_factor(Generator& random) {
  const Index rank = 2 + random.below(9);
  const Index rows = rank + 3 + random.below(30);
  const double decades = random.below(2) == 0 ? 0.5 : random.uniform(0, 4);
  const Vector scales =
      Vector::LinSpaced(rank, 0, decades).unaryExpr([](double power) { return std::pow(10, -power); });
  Matrix g = orthonormal_columns(random.normal(rows, rank)) * scales.asDiagonal() * std::pow(10, random.uniform(-3, 3));
  if (random.below(2) == 0) g = g * orthonormal_columns(random.normal(rank + random.below(3), rank)).transpose();
  return g;
}

// A constraint that a positive combination of the hard ones contradicts.
Rule contradiction(const Task& task, Generator& random) {
  const Index rows = task.g.rows();
  Rule rule{Kind::matrix, 0, 0, BK_AT_LEAST, 0, hard, 0, Matrix::Zero(rows, rows)};
  double size = 0;
  for (const Rule& other : task.rules) {
    if (other.weight != hard || (size > 0 && random.below(2) == 0)) continue;
    const double share = (other.relation == BK_AT_LEAST ? -1 : 1) * random.uniform(0.1, 1) / size_of(other, task.g);
    rule.a += share * reduced(other, Matrix::Identity(rows, rows));
    rule.bound += share * other.bound;
    size += std::abs(share) * std::max(size_of(other, task.g), std::abs(other.bound));
  }
  rule.bound += size * std::pow(10, random.uniform(-3, 0));
  return rule;
}

// A crowded task has enough constraints for a working set, and most of its soft ones are slack.
Task random_task(unsigned seed, Nature nature, bool crowded) {
  Generator random(seed);
  const Matrix g = random_factor(random);
  const double room =
      nature == Nature::barely_feasible ? std::pow(10, random.uniform(-6, -3)) : random.uniform(0.01, 0.3);
  Task task = random.planted_task(static_cast<bk_divergence>(seed % 3), g, (crowded ? 520 : 2) + random.below(80), room,
                                  random.below(2) == 0);
  const double soft_share = std::array{0.0, 0.5, 1.0}[random.below(3)];
  const double heaviest = random.uniform(-2, 6);
  const double lightest = random.below(2) == 0 ? -2 : heaviest;
  const bool relative = random.below(2) == 0;
  for (std::size_t at = nature == Nature::feasible ? 0 : 1; at < task.rules.size(); ++at) {
    Rule& rule = task.rules[at];
    if (random.uniform() >= soft_share) continue;
    rule.weight = std::pow(10, random.uniform(lightest, heaviest + 1e-9));
    if (relative) rule.weight = comparable_weight(task, rule, rule.weight);
    rule.bound *= random.uniform(0.3, 2);
    if (crowded && at % 16 != 0) rule.bound *= std::pow(10, rule.bound > 0 ? rule.relation : -rule.relation);
  }
  for (Index repeats = random.below(4); repeats > 0; --repeats) {
    task.rules.push_back(task.rules[random.below(static_cast<Index>(task.rules.size()))]);
  }
  if (nature == Nature::infeasible) task.rules.push_back(contradiction(task, random));
  return task;
}

void sweep(bk_method method, bool crowded = false) {
  const char* setting = std::getenv("BREGKERN_SWEEP");
  const unsigned count = (setting == nullptr ? 150 : std::stoul(setting)) / (crowded ? 4 : 1);
  unsigned undecided = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    describe_case("seed " + std::to_string(seed));
    const auto nature = static_cast<Nature>(seed / 3 % 3);
    const Task task = random_task(seed, nature, crowded);
    const Solver solver = make_solver(task, {method});
    const Outcome outcome = solve(solver);
    if (outcome.status != "optimal" && outcome.status != "infeasible") {
      ++undecided;
      print_message("seed %u: %s\n", seed, get(bk_solver_summary, solver));
    } else if (nature == Nature::infeasible) {
      expect_infeasible(task, solver);
    } else {
      expect_optimal(task, outcome);
    }
  }
  print_message("%u of %u problems were decided\n", count - undecided, count);
  expect_at_most(undecided, 0.01 * count);
}

}  // namespace

TEST(auto_gives_no_wrong_verdict_and_decides_99_in_100) { sweep(BK_METHOD_AUTO); }

TEST(newton_gives_no_wrong_verdict_and_decides_99_in_100) { sweep(BK_METHOD_NEWTON); }

TEST(so_does_auto_on_many_constraints_of_which_few_matter) { sweep(BK_METHOD_AUTO, true); }

// The problems in tests/cases, whose answers come from other solvers.

#include <filesystem>
#include <fstream>
#include <map>

#include "support/calls.hpp"

using namespace testing;

namespace {

struct Case {
  Task task;
  std::string status;
  double objective = 0;
  Matrix kernel;
};

class CaseReader {
 public:
  explicit CaseReader(const std::string& path) : file_(path) {}

  Case read() {
    const std::map<std::string, bk_divergence> divergences{{"logdet", 0}, {"vonneumann", 1}, {"frobenius", 2}};
    Case result;
    result.task.divergence = divergences.at(value_of("divergence"));
    const Index rows = std::stol(value_of("factor"));
    result.task.g = matrix(rows, std::stol(word()));
    for (long left = std::stol(value_of("constraints")); left > 0; --left) result.task.rules.push_back(rule(rows));
    result.status = value_of("status");
    if (result.status != "optimal") return result;
    result.objective = std::stod(value_of("objective"));
    result.kernel = matrix(std::stol(value_of("kernel")), rows);
    return result;
  }

 private:
  std::string word() {
    std::string next;
    file_ >> next;
    return next;
  }

  std::string value_of(const std::string& key) {
    expect(word() == key, "the file lacks " + key);
    return word();
  }

  Matrix matrix(Index rows, Index columns) {
    Matrix result(rows, columns);
    for (double& entry : result.reshaped<Eigen::RowMajor>()) entry = std::stod(word());
    return result;
  }

  Rule rule(Index rows) {
    const std::map<std::string, Kind> kinds{{"distance", Kind::distance},
                                            {"entry", Kind::entry},
                                            {"triplet", Kind::triplet},
                                            {"trace", Kind::trace},
                                            {"matrix", Kind::matrix}};
    const std::map<std::string, bk_relation> relations{{"<=", BK_AT_MOST}, {"=", BK_EQUAL}, {">=", BK_AT_LEAST}};
    Rule result{kinds.at(word()),     std::stol(word()), std::stol(word()),
                relations.at(word()), std::stod(word()), std::stod(word())};
    if (result.kind == Kind::triplet) result.k = std::stol(word());
    if (result.kind == Kind::matrix) result.a = matrix(rows, rows);
    return result;
  }

  std::ifstream file_;
};

void check(const std::string& path, bk_method method) {
  const Case reference = CaseReader(path).read();
  const Solver solver = make_solver(reference.task, {method, 1e-8});
  const Outcome outcome = solve(solver);
  if (reference.status == "infeasible") return expect_infeasible(reference.task, solver);
  expect_optimal(reference.task, outcome, 1e-8);
  expect_near(outcome.objective, reference.objective, 1e-6 * (1 + reference.objective));
  expect_at_most(largest(kernel_of(reference.task, outcome) - reference.kernel), 1e-3 * largest(reference.kernel));
}

const bool added = [] {
  const std::map<std::string, bk_method> methods{{"auto", BK_METHOD_AUTO},
                                                 {"cyclic", BK_METHOD_CYCLIC},
                                                 {"shuffled", BK_METHOD_SHUFFLED},
                                                 {"newton", BK_METHOD_NEWTON}};
  for (const auto& entry : std::filesystem::directory_iterator(BREGKERN_CASES)) {
    const std::string name = entry.path().stem();
    const bool needs_newton = name.find("stiff") != std::string::npos || name.find("infeasible") != std::string::npos;
    if (entry.path().extension() != ".txt") continue;
    for (const auto& method : methods) {
      if (needs_newton && (method.first == "cyclic" || method.first == "shuffled")) continue;
      add_test(name + " by " + method.first, [=] { check(entry.path(), method.second); });
    }
  }
  return true;
}();

}  // namespace

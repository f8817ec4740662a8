// The C API with its plumbing taken care of. Any call that fails, fails the test.
#pragma once

#include <memory>

#include "support/dense.hpp"
#include "support/harness.hpp"

namespace testing {

void ok(bk_error error, Place place = HERE_BY_DEFAULT);
// The call failed, with a message that contains `part`.
void refused(bk_error error, const std::string& part, Place place = HERE_BY_DEFAULT);

template <class Type, void (*Free)(Type*)>
class Owned {
 public:
  operator Type*() const { return pointer_.get(); }

  // For a call's `result` argument.
  class Receiver {
   public:
    explicit Receiver(Owned& owner) : owner_(owner) {}
    ~Receiver() { owner_.pointer_.reset(raw_); }
    operator Type**() { return &raw_; }

   private:
    Owned& owner_;
    Type* raw_ = nullptr;
  };
  Receiver out() { return Receiver(*this); }

 private:
  struct Release {
    void operator()(Type* handle) const { Free(handle); }
  };
  std::unique_ptr<Type, Release> pointer_;
};

using Clustering = Owned<bk_clustering, bk_clustering_free>;
using Constraints = Owned<bk_constraints, bk_constraints_free>;
using Correlation = Owned<bk_correlation, bk_correlation_free>;
using Factor = Owned<bk_factor, bk_factor_free>;
using Model = Owned<bk_model, bk_model_free>;
using Options = Owned<bk_options, bk_options_free>;
using Solver = Owned<bk_solver, bk_solver_free>;
using Unfolding = Owned<bk_unfolding, bk_unfolding_free>;

// The five arguments that pass a matrix.
#define MATRIX(m) (m).data(), (m).rows(), (m).cols(), 1, (m).rows()

template <class Handle, class Value, class Given>
Value get(bk_error (*getter)(const Handle*, Value*), const Given& handle) {
  Value value{};
  ok(getter(handle, &value));
  return value;
}

struct Settings {
  bk_method method = BK_METHOD_AUTO;
  double tolerance = 1e-6;
  int threads = 1;
};

struct Outcome {
  std::string status;
  double objective;
  Index iterations;
  Matrix b;
  Vector y;
};

Factor make_factor(const Matrix& g);
bk_error add_rule(bk_constraints* set, const Rule& rule);
Constraints make_constraints(const std::vector<Rule>& rules);
Options make_options(bk_divergence divergence = BK_LOGDET, const Settings& settings = {});
Solver make_solver(const Task& task, const Settings& settings = {});

Outcome outcome_of(const bk_solver* solver);
Outcome solve(bk_solver* solver);
Outcome solve(const Task& task, const Settings& settings = {});
// Fails unless the status is optimal and the dense formulas agree that it is.
void expect_optimal(const Task& task, const Outcome& outcome, double tolerance = 1e-6, Place place = HERE_BY_DEFAULT);

// Fails unless the status is infeasible and the certificate holds.
void expect_infeasible(const Task& task, const bk_solver* solver, Place place = HERE_BY_DEFAULT);

bool for_each_divergence(const std::string& name, const std::function<void(bk_divergence)>& body,
                         Place place = HERE_BY_DEFAULT);

// A test that every divergence must pass.
#define LAW(name)                                                             \
  static void name(bk_divergence divergence);                                 \
  static const bool name##_added = testing::for_each_divergence(#name, name); \
  static void name(bk_divergence divergence)

Matrix kernel_of(const Task& task, const Outcome& outcome);
Matrix rows_of(const bk_factor* factor);
Matrix transform(const bk_model* model, const Matrix& points);
Index rank_of(const bk_factor* factor);
Labels conflicts_of(const bk_solver* solver);
std::vector<Rule> rules_of(const bk_constraints* constraints);
Labels cluster(const bk_factor* factor, Index clusters);
double nmi(const Labels& first, const Labels& second);

}  // namespace testing

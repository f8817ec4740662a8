#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "solver/method.hpp"
#include "solver/reduction.hpp"

namespace bregkern {

// A problem and how far it has been solved. A call that throws leaves the results as they were.
class Solver {
 public:
  Solver(Factor::Pointer factor, ConstraintSet constraints, Options options);
  explicit Solver(Reader& reader);
  void save(Writer& writer) const;

  Status solve() { return run(false); }
  Status step() { return run(true); }
  // Stops the running solve, or else the next. The only call that may come from another thread meanwhile.
  void cancel() { cancel_ = true; }

  void set_options(Options options);
  void add_constraints(const ConstraintSet& more);
  void set_multipliers(const ConstVectorRef& multipliers);

  const Options& options() const { return options_; }
  const Factor::Pointer& factor() const { return factor_; }
  const ConstraintSet& constraints() const { return constraints_; }
  bool running() const { return running_; }
  Status status() const { return status_; }
  Index iterations() const { return iterations_; }
  Index set_aside() const { return reduction_->set_aside(); }
  Progress progress() const;
  Vector multipliers() const {
    return loaded_ ? loaded_->multipliers : reduction_->lift_multipliers(iterate_->multipliers);
  }
  double mean_evaluations() const { return work(searches_.evaluations) / work(std::max<Index>(searches_.count, 1)); }
  std::shared_ptr<const LearnedMap> map() const;

  // When infeasible: the multipliers that prove it, and the constraints that carry them, largest share first.
  Vector certificate() const;
  std::vector<Index> conflicts() const;
  // The outcome in a sentence.
  std::string summary() const;

 private:
  struct Results {
    Progress progress;
    Vector multipliers;
  };

  Status run(bool single_step);
  void adopt(std::shared_ptr<const Iterate> iterate, Status status);
  void restart(ConstraintSet constraints, const Divergence& divergence, const ConstVectorRef& multipliers);

  Factor::Pointer factor_;
  ConstraintSet constraints_;
  Options options_;
  std::unique_ptr<const Reduction> reduction_;
  std::shared_ptr<const Iterate> iterate_;
  std::unique_ptr<Method> method_;  // Kept while a solve can be resumed.
  Status status_ = Status::unsolved;
  Index iterations_ = 0;
  std::optional<Results> loaded_;  // What a loaded solver reports until it is changed.
  std::optional<Proof> proof_;
  Searches searches_;
  bool running_ = false;
  std::atomic<bool> cancel_{false};
  mutable std::mutex map_mutex_;
  mutable std::shared_ptr<const LearnedMap> map_;  // Of the iterate, once asked for.
};

}  // namespace bregkern

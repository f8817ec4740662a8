#pragma once

#include <atomic>
#include <chrono>
#include <optional>

#include "solver/options.hpp"

namespace bregkern {

inline constexpr Progress no_progress{0, 1, 0};

// For work that has no partial result: a team that throws if the progress callback cancels.
Team cancellable_team(const Options& options);

// Watches one call's clock, iteration limit and cancellation, and tells the caller how it is going.
class Monitor {
 public:
  // `unit` turns an objective into the caller's units.
  Monitor(const Options& options, Index iterations, const Progress& progress, double unit, std::atomic<bool>* cancel);
  // For a task that only its progress callback can cancel.
  explicit Monitor(const Options& options) : Monitor(options, 0, no_progress, 1, nullptr) {}

  void count_iteration(const Progress& progress);
  // For long iterations to ask now and then.
  bool interrupted();

  std::optional<Status> reason_to_stop();
  Index iterations() const { return iterations_; }

  Searches searches;

 private:
  using Clock = std::chrono::steady_clock;

  void report();

  const Options& options_;
  Index first_iteration_;
  Index iterations_;
  Progress progress_;
  double unit_;
  std::atomic<bool>* cancel_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  std::optional<Status> interruption_;
};

// Marks a solve as running, so that calls from its own callback can be refused.
class RaisedFlag {
 public:
  explicit RaisedFlag(bool& flag) : flag_(flag) { flag_ = true; }
  ~RaisedFlag() { flag_ = false; }

 private:
  bool& flag_;
};

}  // namespace bregkern

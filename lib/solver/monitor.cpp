#include "solver/monitor.hpp"

namespace bregkern {
namespace {

constexpr std::chrono::milliseconds report_interval(200);

}  // namespace

Team cancellable_team(const Options& options) {
  if (!options.on_progress) return options.team();
  return Team(options.team_size(), [cancels = options.on_progress, last = std::chrono::steady_clock::now()]() mutable {
    if (std::chrono::steady_clock::now() - last <= report_interval) return false;
    const bool cancelled = cancels(0, no_progress);
    last = std::chrono::steady_clock::now();
    return cancelled;
  });
}

Monitor::Monitor(const Options& options, Index iterations, const Progress& progress, double unit,
                 std::atomic<bool>* cancel)
    : options_(options),
      first_iteration_(iterations),
      iterations_(iterations),
      progress_(progress),
      unit_(unit),
      cancel_(cancel) {}

void Monitor::count_iteration(const Progress& progress) {
  ++iterations_;
  progress_ = progress;
  if (!interruption_) report();
}

void Monitor::report() {
  if (!options_.on_progress) return;
  if (options_.on_progress(iterations_, {unit_ * progress_.objective, progress_.gap, progress_.violation})) {
    interruption_ = Status::cancelled;
  }
  last_report_ = Clock::now();
}

bool Monitor::interrupted() {
  if (interruption_) return true;
  const Clock::time_point now = Clock::now();
  if (cancel_ != nullptr && cancel_->exchange(false)) {
    interruption_ = Status::cancelled;
  } else if (std::chrono::duration<double>(now - start_).count() > options_.time_limit) {
    interruption_ = Status::time_limit;
  } else if (now - last_report_ > report_interval) {
    report();
  }
  return interruption_.has_value();
}

std::optional<Status> Monitor::reason_to_stop() {
  if (interrupted()) return interruption_;
  if (iterations_ - first_iteration_ >= options_.max_iterations) return Status::iteration_limit;
  return std::nullopt;
}

}  // namespace bregkern

#include "linalg/team.hpp"

#include <hwy/cache_control.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

#include "linalg/buffer.hpp"
#include "linalg/error.hpp"

namespace bregkern {
namespace {

// Spins for a few microseconds.
template <class Condition>
bool spin_until(const Condition& ready) {
  for (int spin = 0; spin < 200; ++spin) {
    if (ready()) return true;
    hwy::Pause();
  }
  return false;
}

// Jobs can follow each other within microseconds, so waiting spins first, then shares the processor.
// Returns false if `ready` still fails after a time long enough that sleeping is the better way.
template <class Condition>
bool wait_briefly(const Condition& ready) {
  if (spin_until(ready)) return true;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
  while (!ready()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

// The host's signal handlers expect to run on the host's threads.
void leave_signals_to_host() {
#ifndef _WIN32
  sigset_t signals;
  sigfillset(&signals);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
#endif
}

}  // namespace

int available_threads() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

class Team::Worker {
 public:
  explicit Worker(int part) : part_(part) {
    try {
      thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {  // No thread to be had: finish() does the work.
    }
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    announce(posted_, dismissed);
    if (thread_.joinable()) thread_.join();
  }

  void post(const Task& task) {
    task_ = task;
    announce(posted_, posted_ + 1);
  }

  // A task that the worker is slow to begin is done by the caller, so a busy machine costs no more than one thread.
  std::exception_ptr finish() {
    const Ticket ticket = posted_;
    const auto finished = [&] { return finished_ == ticket; };
    if (!spin_until(finished) && !take_task(ticket)) await(finished);
    return failure_ ? std::exchange(failure_, nullptr) : nullptr;
  }

 private:
  using Ticket = std::int64_t;  // Tasks are numbered from 1.
  static constexpr Ticket dismissed = -1;

  void serve() {
    leave_signals_to_host();
    for (Ticket seen = 0; seen != dismissed;) {
      await([&] { return posted_ != seen; });
      seen = posted_;
      take_task(seen);
    }
  }

  bool take_task(Ticket ticket) {
    Ticket previous = ticket - 1;
    if (!taken_.compare_exchange_strong(previous, ticket)) return false;
    try {
      task_.call(task_.job.data(), part_);
    } catch (...) {
      failure_ = std::current_exception();
    }
    announce(finished_, ticket);
    return true;
  }

  template <class Condition>
  void await(const Condition& ready) {
    if (wait_briefly(ready)) return;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    // The timeout covers an announcement that crossed with falling asleep, so that announcing needs no fence.
    while (!changed_.wait_for(lock, std::chrono::milliseconds(20), ready)) {
    }
    --sleepers_;
  }

  void announce(std::atomic<Ticket>& counter, Ticket ticket) {
    counter.store(ticket, std::memory_order_release);
    if (sleepers_ == 0) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
  }

  // Moving a cache line between processors can take 200 ns, so each has one regular writer.
  alignas(2 * cache_line) std::atomic<Ticket> posted_{0};
  Task task_{};
  alignas(2 * cache_line) std::atomic<Ticket> taken_{0};
  alignas(2 * cache_line) std::atomic<Ticket> finished_{0};
  std::exception_ptr failure_;
  alignas(2 * cache_line) std::atomic<int> sleepers_{0};
  int part_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::thread thread_;
};

Team::Team(int size, std::function<bool()> cancels) : size_(size), cancels_(std::move(cancels)) {}

Team::~Team() = default;

void Team::dismiss() { workers_.clear(); }

void Team::throw_if_cancelled() {
  if (!cancelled_ && std::this_thread::get_id() == caller_ && cancels_()) cancelled_ = true;
  require<CallbackFailed>(!cancelled_, "the progress callback cancelled the call");
}

void Team::dispatch(int parts, const Task& task) {
  for (auto part = static_cast<int>(workers_.size()) + 1; part < parts; ++part) {
    workers_.push_back(std::make_unique<Worker>(part));
  }
  for (int part = 1; part < parts; ++part) workers_[part - 1]->post(task);
  std::exception_ptr failure;
  try {
    task.call(task.job.data(), 0);
  } catch (...) {
    failure = std::current_exception();
  }
  for (int part = 1; part < parts; ++part) {
    std::exception_ptr other = workers_[part - 1]->finish();
    if (!failure) failure = other;
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace bregkern

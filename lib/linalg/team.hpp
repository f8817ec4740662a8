#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <thread>
#include <type_traits>
#include <vector>

#include "linalg/matrix.hpp"

namespace bregkern {

// The processors this process may run on.
int available_threads();

// The threads of one library call. They start when first needed and end with the call, so that there is no pool
// for fork or dlclose to trip over. How work is divided never depends on timing, so results are reproducible.
class Team {
 public:
  // `cancels` runs on the caller's thread at each check_in, and returns true to give the call up.
  explicit Team(int size, std::function<bool()> cancels = nullptr);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  int size() const { return size_; }

  // How many threads a job of that many arithmetic operations deserves.
  int parts_for(double operations) const {
    constexpr double worth_a_thread = 2e6;
    return static_cast<int>(std::clamp(operations / worth_a_thread, 1.0, static_cast<double>(size_)));
  }

  // Throws once the call is given up. Any part of a job may check in.
  void check_in() {
    if (cancels_) throw_if_cancelled();
  }
  // Ends the threads for now, so that a team made meanwhile does not add to them.
  void dismiss();

  // job(part) for each part below `parts`, which is at most size(). Part 0 runs on the caller's thread.
  template <class Job>
  void run(int parts, const Job& job) {
    if (parts == 1) return job(0);
    Task task{};
    if constexpr (sizeof(Job) <= sizeof task.job && std::is_trivially_copyable_v<Job>) {
      new (task.job.data()) Job(job);
      task.call = [](const void* erased, int part) { (*static_cast<const Job*>(erased))(part); };
      dispatch(parts, task);
    } else {
      run(parts, [&job](int part) { job(part); });
    }
  }

  // job(part, first, count) on `parts` consecutive ranges that cover [0, total).
  template <class Job>
  void split(int parts, Index total, const Job& job) {
    run(parts, [&](int part) {
      const Index first = total * part / parts;
      job(part, first, total * (part + 1) / parts - first);
    });
  }

  // job(part, first, count) on ranges of at most `width` that cover [0, total). It checks in before each.
  template <class Job>
  void panels(int parts, Index total, Index width, const Job& job) {
    split(parts, total, [&](int part, Index first, Index count) {
      for (Index done = 0; done < count; done += width) {
        check_in();
        job(part, first + done, std::min(width, count - done));
      }
    });
  }

 private:
  // Small enough to reach a worker in the cache line that wakes it.
  struct Task {
    void (*call)(const void* job, int part);
    std::array<std::byte, 48> job;
  };
  class Worker;

  void dispatch(int parts, const Task& task);
  void throw_if_cancelled();

  int size_;
  std::function<bool()> cancels_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::atomic<bool> cancelled_{false};
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace bregkern

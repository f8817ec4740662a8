#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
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
  explicit Team(int size);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  int size() const { return size_; }

  // How many threads a job of that many arithmetic operations deserves.
  int parts_for(double operations) const {
    constexpr double worth_a_thread = 2e6;
    return static_cast<int>(std::clamp(operations / worth_a_thread, 1.0, static_cast<double>(size_)));
  }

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

  // job(part, first, count) on ranges of at most `width` that cover [0, total).
  template <class Job>
  void panels(int parts, Index total, Index width, const Job& job) {
    split(parts, total, [&](int part, Index first, Index count) {
      for (Index done = 0; done < count; done += width) job(part, first + done, std::min(width, count - done));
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

  int size_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace bregkern
